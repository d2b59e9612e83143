import { existsSync, readFileSync } from "node:fs";
import { fromRoot } from "#service-kit";
import { LaunchError } from "../launch-error.ts";
import { type Component, licensed, type Part } from "./part.ts";

interface Locked {
  version: string;
  license?: string;
  dev?: boolean;
}

const read = (file: string) => JSON.parse(readFileSync(fromRoot(file), "utf8"));
const under = (folder: string, paths: string[]) =>
  Object.fromEntries(paths.map((path) => [folder + path, fromRoot(path)]));

/** The libraries that run on the server, by their folders. Those for other processors are not installed. */
function libraries(): [string, Locked][] {
  if (!existsSync(fromRoot("package-lock.json"))) throw new LaunchError("A bundle is made in a checkout of Qifa.");
  const locked = Object.entries<Locked>(read("package-lock.json").packages);
  return locked.filter(([path, { dev }]) => path !== "" && !dev && existsSync(fromRoot(path)));
}

export function libraryComponents(): Component[] {
  return libraries().map(([path, { version, license }]) => {
    const name = path.replace(/.*node_modules\//, "");
    return {
      type: "library",
      name,
      version,
      purl: `pkg:npm/${name.replace("@", "%40")}@${version}`,
      ...licensed(license),
    };
  });
}

/** Qifa as built here, with this Node.js. */
export function application(): Part {
  const shipped: string[] = read("package.json").files.filter((path: string) => !path.startsWith("!"));
  const outermost = libraries().flatMap(([path]) => (path.lastIndexOf("node_modules/") === 0 ? path : []));
  return {
    copies: {
      ...under("app/", ["package.json", ...shipped, ...outermost]),
      "bin/node": process.execPath,
      qifa: fromRoot("infra/bundle/qifa"),
    },
    components: [
      { type: "application", name: "node", version: process.versions.node, ...licensed("MIT") },
      ...libraryComponents(),
    ],
  };
}

/** What every bundle holds: the manual, the chart, and the files that Compose reads. */
export const deploymentFiles = (): Part => ({
  copies: under("", [
    "LICENSE",
    "docs",
    "helm",
    "docker-compose.yml",
    ...["ascend", "docker", "nginx", "observability"].map((name) => `infra/${name}`),
  ]),
  components: [],
});
