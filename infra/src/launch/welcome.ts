import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { DEMO_SCHOOL } from "#contracts/demo";
import type { Demo } from "../demo/seed.ts";
import { columns } from "./columns.ts";

const EVERY_INTERFACE = ["0.0.0.0", "::"];

/** Where the gateway is reached: from this machine first, then from the network if it is open to it. */
export function addressesOf(host: string, port: number): [string, ...string[]] {
  const at = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (!EVERY_INTERFACE.includes(host)) return [at(host)];
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const external = cards.filter(({ family, internal }) => family === "IPv4" && !internal);
  return [at("127.0.0.1"), ...external.map(({ address }) => at(address))];
}

export function demoWelcome(address: string, { signIns, lessonPath }: Demo): string {
  return [
    `Demo school: ${DEMO_SCHOOL}. Everything in it is a sample. Sign in at`,
    `  ${address}/sign-in?school=${DEMO_SCHOOL}`,
    "",
    columns([
      ["Username", "Password", "To see"],
      ...signIns.map(({ username, password, shows }) => [username, password, shows]),
    ]),
    "",
    "Try a lesson as the pupil (the link works once):",
    `  ${address}${lessonPath}`,
    "",
  ].join("\n");
}
