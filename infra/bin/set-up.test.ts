import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "#testing/scratch";
import { obstacle } from "./check-system.js";
import { fingerprint, packagesAreStale } from "./staleness.js";

const linux = { platform: "linux", arch: "arm64", node: "22.1.0", has: () => true };

it.each([
  [{ platform: "darwin" }, "limactl start"],
  [{ platform: "win32" }, "wsl --install"],
  [{ node: "20.11.1" }, "Node.js 20.19 or newer, and this is 20.11.1"],
  [{ has: (command) => command !== "setpriv" }, "util-linux"],
])("says what to do on a system that it cannot provision (%#)", (difference, advice) => {
  expect(obstacle(linux)).toBeUndefined();
  expect(obstacle({ ...linux, ...difference })).toContain(advice);
});

it("installs packages only when one is missing or has another version", () => {
  const packages = { "": {}, "node_modules/a": { version: "1.0.0" }, "node_modules/mac-only": { optional: true } };
  const withInstalled = (files) =>
    packagesAreStale(scratchFolder({ "package-lock.json": JSON.stringify({ packages }), ...files }));
  expect(withInstalled({})).toBe(true);
  expect(withInstalled({ "node_modules/a/package.json": '{"version":"0.9.0"}' })).toBe(true);
  expect(withInstalled({ "node_modules/a/package.json": '{"version":"1.0.0"}' })).toBe(false);
});

it("builds again when source is edited or removed, but not for a test", () => {
  const root = scratchFolder({ "src/a.ts": "1", "src/b.ts": "1" });
  const seen = new Set([fingerprint(root, ["src"])]);
  writeFileSync(join(root, "src/a.test.ts"), "");
  expect(seen.add(fingerprint(root, ["src"])).size).toBe(1);
  writeFileSync(join(root, "src/a.ts"), "2");
  expect(seen.add(fingerprint(root, ["src"])).size).toBe(2);
  rmSync(join(root, "src/b.ts"));
  expect(seen.add(fingerprint(root, ["src"])).size).toBe(3);
});
