import { rmSync, statSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { machine } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { scratchFolder } from "#testing/scratch";
import { application } from "./application.ts";
import { movableSpecs } from "./gcc-specs.ts";
import { seal } from "./seal.ts";
import { verifyBundle } from "./verify.ts";

async function smallBundle(architecture = machine()) {
  const files = {
    "qifa/bin/node": "node",
    "qifa/models/数学 模型.gguf": "weights".repeat(10_000),
    "qifa/docs/a.md": "a",
  };
  const folder = join(scratchFolder(files), "qifa");
  symlinkSync("bin", join(folder, "tools"));
  await seal(folder, architecture);
  return folder;
}

it("names each file that is missing or changed", async () => {
  const folder = await smallBundle();
  expect(await verifyBundle(folder)).toBe(`The bundle is whole: 7 files for ${machine()}.`);

  rmSync(join(folder, "models/数学 模型.gguf"));
  rmSync(join(folder, "tools"));
  writeFileSync(join(folder, "bin/node"), "nod");
  const { message } = await verifyBundle(folder).catch((error) => error);
  expect(message.split("\n").slice(0, -1)).toEqual([
    "changed: bin/node",
    "missing: models/数学 模型.gguf",
    "missing: tools",
  ]);
});

it("refuses a bundle whose list of sums was emptied", async () => {
  const folder = await smallBundle();
  truncateSync(join(folder, "SHA256SUMS"));
  await expect(verifyBundle(folder)).rejects.toThrow("changed: SHA256SUMS");
});

it("names what an archive lost by being cut short", async () => {
  const cwd = join(await smallBundle(), "..");
  await execa("tar", ["--create", "--sort=name", "--file=bundle.tar", "qifa"], { cwd });
  const archive = join(cwd, "bundle.tar");
  expect(await verifyBundle(archive)).toContain("is whole");
  truncateSync(archive, statSync(archive).size / 2);
  await expect(verifyBundle(archive)).rejects.toThrow("models/数学 模型.gguf");
});

it("refuses to install on another processor", async () => {
  const other = machine() === "aarch64" ? "x86_64" : "aarch64";
  const installing = execa(join(await smallBundle(other), "install"));
  await expect(installing).rejects.toThrow(`This bundle is for ${other}, and this host is ${machine()}.`);
});

it("has gcc's programs find their libraries wherever the bundle is unpacked", () => {
  const specs = "g++/lib/gcc/x86_64-conda-linux-gnu/13/specs";
  const root = scratchFolder({ [specs]: "" });
  writeFileSync(join(root, specs), `%{!static:-rpath ${root}/g++/lib} -L /usr/lib`);
  expect(movableSpecs(join(root, "g++"))).toEqual([
    ["lib/gcc/x86_64-conda-linux-gnu/13/specs", "%{!static:-rpath %:getenv(GCC_EXEC_PREFIX ../../lib)} -L /usr/lib"],
  ]);
});

it("holds and lists the server's libraries, and no development tool", () => {
  const { copies, components } = application();
  expect(Object.keys(copies)).toEqual(expect.arrayContaining(["app/node_modules/mongodb", "app/prompts", "bin/node"]));
  expect(Object.keys(copies)).not.toContain("app/node_modules/vitest");
  expect(components.find(({ name }) => name === "mongodb").licenses).toEqual([{ license: { name: "Apache-2.0" } }]);
});
