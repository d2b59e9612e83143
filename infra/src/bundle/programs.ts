import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { execa } from "execa";
import { LaunchError } from "../launch-error.ts";
import { bubblewrap, llamaServer, mongod, natsServer, python } from "../programs/catalogue.ts";
import { type Program, provide } from "../programs/provide.ts";
import { TOOLCHAINS } from "../programs/sandbox-programs.ts";
import { movableSpecs } from "./gcc-specs.ts";
import { type Component, licensed, type Part } from "./part.ts";

/** Each keeps its folder's name, so that the bundle's cache is found already filled. */
const homeOf = (folder: string) => `cache/programs/${basename(folder)}`;

export async function programs(): Promise<Part[]> {
  const servers = [natsServer, mongod, python, bubblewrap, llamaServer].map(async (program) =>
    partOf(program, await folderOf(program)),
  );
  // Whatever compilers this machine has, the other may have none.
  const compilers = TOOLCHAINS.map(async (toolchain) => {
    const folder = await folderOf(toolchain);
    const links = { [`cache/toolchains/${toolchain.command}`]: `../programs/${basename(folder)}` };
    const specs = movableSpecs(folder).map(([path, text]) => [join(homeOf(folder), path), text]);
    return { ...(await partOf(toolchain, folder)), links, texts: Object.fromEntries(specs) };
  });
  return Promise.all([...servers, ...compilers]);
}

async function folderOf(program: Program): Promise<string> {
  if (process.env[program.setting]) {
    throw new LaunchError(`Unset ${program.setting}: a bundle holds only programs whose every file Qifa knows.`);
  }
  return dirname(dirname(await provide(program)));
}

async function partOf({ command }: Program, folder: string): Promise<Part> {
  const copies = { [homeOf(folder)]: folder };
  const records = join(folder, "conda-meta");
  if (existsSync(records)) return { copies, components: condaPackages(records) };
  const { stdout } = await execa(join(folder, "bin", command), ["--version"]);
  return { copies, components: [{ type: "application", name: command, version: /\d[\d.]+/.exec(stdout)?.[0] }] };
}

function condaPackages(records: string): Component[] {
  return readdirSync(records)
    .filter((file) => file.endsWith(".json"))
    .map((file) => {
      const { name, version, build, license } = JSON.parse(readFileSync(join(records, file), "utf8"));
      const purl = `pkg:conda/${name}@${version}?build=${build}&channel=conda-forge`;
      return { type: "library", name, version, purl, ...licensed(license) };
    });
}
