import { existsSync, readFileSync, realpathSync } from "node:fs";
import { mkdir, rm, symlink } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { LaunchError } from "../launch-error.ts";
import { cacheDir } from "./cache.ts";
import { bubblewrap } from "./catalogue.ts";
import { type Program, provide } from "./provide.ts";

interface Toolchain extends Program {
  /** The sandbox sees only /usr of the system, so a copy elsewhere on the PATH does not count. */
  inSystem(): boolean;
}

function systemJdk(): boolean {
  if (!existsSync("/usr/bin/javac")) return false;
  const release = join(realpathSync("/usr/bin/javac"), "../../release");
  const version = existsSync(release) && /JAVA_VERSION="(\d+)/.exec(readFileSync(release, "utf8"))?.[1];
  return release.startsWith("/usr/lib") && Number(version) >= 11;
}

export const TOOLCHAINS: Toolchain[] = [
  {
    command: "python3",
    setting: "QIFA_SANDBOX_PYTHON",
    conda: ["python=3.12"],
    inSystem: () => existsSync("/usr/bin/python3"),
  },
  {
    command: "g++",
    setting: "QIFA_SANDBOX_GXX",
    conda: ["gcc=13", "gxx=13", "binutils"],
    inSystem: () => ["gcc", "g++", "gcov", "addr2line"].every((tool) => existsSync(`/usr/bin/${tool}`)),
  },
  { command: "javac", setting: "QIFA_SANDBOX_JAVAC", conda: ["openjdk=17"], inSystem: systemJdk },
];

const usesBubblewrap = () => process.env.QIFA_SANDBOX !== "docker";
const missing = () => (process.env.QIFA_SANDBOX_TOOLCHAINS ? [] : TOOLCHAINS.filter(({ inSystem }) => !inSystem()));

/** Appears only once the toolchain is whole, which is how a running sandbox learns of it. */
const linkTo = ({ command }: Toolchain) => join(cacheDir(), "toolchains", command);

/** Without these programs the other lessons still work, so a failure is told and start-up goes on. */
function tell(error: unknown): undefined {
  if (!(error instanceof LaunchError)) throw error;
  console.error(`${error.message}\nUntil then, programs that need it cannot be run.`);
}

/** Says where the sandbox's programs are, or will be once `provideCompilers` has finished. */
export async function sandboxSettings(): Promise<Record<string, string>> {
  if (!usesBubblewrap()) return {};
  const path = await provide(bubblewrap).catch(tell);
  return {
    ...(path && { [bubblewrap.setting]: path }),
    ...(missing().length > 0 && { QIFA_SANDBOX_TOOLCHAINS: missing().map(linkTo).join(delimiter) }),
    QIFA_SANDBOX_CACHE: join(cacheDir(), "sandbox"),
  };
}

/** Installs the compilers that the system lacks. They are large, so nothing but a test should wait for this. */
export async function provideCompilers(): Promise<void> {
  const wanted = process.env.QIFA_SANDBOX_TOOLCHAINS?.split(delimiter) ?? missing().map(linkTo);
  for (const toolchain of usesBubblewrap() ? TOOLCHAINS : []) {
    const link = linkTo(toolchain);
    if (!wanted.includes(link) || existsSync(link)) continue;
    const path = await provide(toolchain).catch(tell);
    if (!path) continue;
    await mkdir(dirname(link), { recursive: true });
    await rm(link, { force: true });
    await symlink(dirname(dirname(path)), link);
  }
}
