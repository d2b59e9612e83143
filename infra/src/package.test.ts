import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { fromRoot } from "#service-kit";

const IMPORT =
  /(?:^import (?!type )[^"';]*?|^export [^"';]*? from |\bimport\()"((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/[^"]*)?"/gm;

// A checkout has the development packages too, so nothing else notices one that an installed Qifa would lack.
it("imports on the server only what an installed package has", () => {
  const { name, dependencies, optionalDependencies } = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));
  const installed = [name, ...Object.keys({ ...dependencies, ...optionalDependencies })];
  const imports = ["packages", "services", "infra"]
    .flatMap((folder) => readdirSync(fromRoot(folder), { recursive: true }).map((path) => `${folder}/${path}`))
    .filter((path) => path.endsWith(".ts") && !/\.test\.ts$|^services\/web\/|^packages\/testing\//.test(path))
    .flatMap((path) => [...readFileSync(fromRoot(path), "utf8").matchAll(IMPORT)].map((match) => [match[1], path]));

  expect(imports).toContainEqual(["commander", "infra/src/cli.ts"]);
  expect(imports.filter(([imported]) => !installed.includes(imported))).toEqual([]);
});
