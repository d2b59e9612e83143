import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { scratchFolder } from "#testing/scratch";
import { cached } from "./cache.ts";
import { condaChannel } from "./conda-channel.ts";
import { provide } from "./provide.ts";

beforeEach(() => void vi.stubEnv("QIFA_CACHE_DIR", scratchFolder()));
afterEach(() => vi.unstubAllEnvs());

it("fills a folder once, however many ask at the same time", async () => {
  let fills = 0;
  const fill = async (folder) => {
    fills += 1;
    mkdirSync(folder);
  };
  const folders = await Promise.all([1, 2, 3].map(() => cached("tool", "1.0", fill)));
  expect([fills, new Set(folders).size]).toEqual([1, 1]);
  expect(await cached("tool", "2.0", fill)).not.toBe(folders[0]);
});

it("starts afresh after an install that broke off", async () => {
  const broken = cached("tool", "1.0", async (folder) => {
    mkdirSync(folder);
    writeFileSync(join(folder, "half"), "");
    throw new Error("the network went away");
  });
  await expect(broken).rejects.toThrow("the network went away");
  expect(readdirSync(await cached("tool", "1.0", async (folder) => mkdirSync(folder)))).toEqual([".complete"]);
});

it("uses the operator's own copy, and refuses a path that holds none", async () => {
  const program = { command: "tool", setting: "QIFA_TOOL", conda: ["tool"] };
  vi.stubEnv("QIFA_TOOL", process.execPath);
  expect(await provide(program)).toBe(process.execPath);
  vi.stubEnv("QIFA_TOOL", "/no/such/tool");
  await expect(provide(program)).rejects.toThrow('QIFA_TOOL is "/no/such/tool", which is not an executable file.');
  expect(existsSync(join(process.env.QIFA_CACHE_DIR, "programs"))).toBe(false);
});

it.each([
  "custom_channels:\n  conda-forge: https://mirror.example/cloud/",
  "channel_alias: https://mirror.example/cloud",
  "channels:\n  - defaults\n  - https://mirror.example/cloud/conda-forge",
  "mirrored_channels:\n  conda-forge: [https://mirror.example/cloud/conda-forge]",
])("follows the mirror in a .condarc (%#)", (condarc) => {
  expect(condaChannel({ HOME: scratchFolder({ ".condarc": condarc }) })).toBe(
    "https://mirror.example/cloud/conda-forge",
  );
});
