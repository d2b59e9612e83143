import { ping } from "#contracts/lifecycle";
import { serviceNames } from "../../services.ts";
import { about, type Check } from "../check.ts";

const { ok, skipped, failure } = about("services");

export const checkServices: Check = async ({ bus, patienceMs }) => {
  const client = await bus();
  if (!client) return [skipped("they are reached through NATS")];
  const pings = await Promise.allSettled(
    serviceNames.map((name) => client.call({ ...ping(name), timeoutMs: patienceMs }, {})),
  );
  const silent = serviceNames.filter((_, index) => pings[index]?.status === "rejected");
  if (silent.length === 0) return [ok(`all ${serviceNames.length} answer`)];
  return [
    failure(
      `No answer from ${silent.join(", ")}.`,
      "Start each with `qifa service <name>`, or read its log for why it stopped.",
    ),
  ];
};
