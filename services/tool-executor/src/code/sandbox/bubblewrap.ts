import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { type BackEnd, CELL_ENVIRONMENT, type Purpose, SUPERVISOR } from "./cell.ts";
import { HARNESS } from "./harness.ts";
import { DISK_BYTES, MAX_PROCESSES } from "./limits.ts";
import { seccompFilter } from "./seccomp.ts";

interface BubblewrapOptions {
  program: string;
  /** Folders with a bin/ of compilers, searched before the system's. They may appear later. */
  toolchains: string[];
  cacheFolder: string;
  harness?: string;
  /** The user that root starts bubblewrap as, instead of itself. */
  user?: number;
}

// Not all of /usr: /usr/local, /usr/src and /usr/share are where people keep applications and their settings.
const SYSTEM = [
  ...["/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/include"],
  ...["/usr/share/zoneinfo", "/usr/share/javazi-1.8", "/etc/alternatives", "/etc/ld.so.cache"],
];
// No /dev/zero: a shared mapping of it is memory that no process is charged for.
const DEVICES = ["/dev/null", "/dev/random", "/dev/urandom"];
const STREAMS = { fd: "", stdin: "/0", stdout: "/1", stderr: "/2" };
// A range that neither Debian nor systemd gives out.
const SHELVING_USER = 60_600;
const RUNNING_USERS = 500;

export function bubblewrap(options: BubblewrapOptions): BackEnd {
  const { program, toolchains: listed, cacheFolder, harness = HARNESS, user: starter } = options;
  const shelf = join(cacheFolder, "shelf");
  let turn = randomInt(RUNNING_USERS);

  /** Root's cells each drop to a user of their own, because the kernel counts processes by user. */
  function identity(purpose: Purpose): string[] {
    if ((starter ?? process.getuid?.()) !== 0) return ["--unshare-user", "--uid", "65534", "--gid", "65534"];
    const user = SHELVING_USER + (purpose === "shelving" ? 0 : 1 + (turn++ % RUNNING_USERS));
    const capabilities = ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"];
    return [...capabilities, "--setenv", "QIFA_USER", String(user)];
  }

  function command(purpose: Purpose): string[] {
    const toolchains = listed.filter(existsSync).map((folder) => realpathSync(folder));
    const path = [...toolchains.map((folder) => join(folder, "bin")), "/usr/bin", "/bin"];
    const javaSettings = readdirSync("/etc").flatMap((name) => (name.startsWith("java") ? `/etc/${name}` : []));
    const python = path.map((folder) => join(folder, "python3")).find(existsSync) ?? "python3";
    return [
      ...["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"],
      ...["--as-pid-1", "--die-with-parent", "--new-session", "--hostname", "sandbox", "--seccomp", "3"],
      ...identity(purpose),
      ...["--perms", "1777", "--size", String(DISK_BYTES), "--tmpfs", "/tmp"],
      // bubblewrap would make the missing parents of a mount private to root.
      ...["/usr/share", "/etc", "/dev", ...toolchains].flatMap((folder) => ["--dir", folder]),
      ...[...SYSTEM, ...javaSettings, ...toolchains].flatMap((folder) => ["--ro-bind-try", folder, folder]),
      ...DEVICES.flatMap((device) => ["--dev-bind", device, device]),
      ...Object.entries(STREAMS).flatMap(([name, tail]) => ["--symlink", `/proc/self/fd${tail}`, `/dev/${name}`]),
      ...["--ro-bind", harness, "/qifa", purpose === "shelving" ? "--bind" : "--ro-bind", shelf, "/shelf"],
      ...["--proc", "/proc", "--remount-ro", "/", "--chdir", "/tmp", "--setenv", "PATH", path.join(":")],
      ...[python, ...SUPERVISOR],
    ];
  }

  return {
    name: "bubblewrap",
    async confine(purpose) {
      // The shelving user must write to it; the private folder above keeps the host's other users out.
      mkdirSync(shelf, { recursive: true, mode: 0o700 });
      chmodSync(shelf, 0o777);
      const child = spawn(program, command(purpose), {
        env: { ...CELL_ENVIRONMENT, QIFA_PROCESSES: String(MAX_PROCESSES) },
        uid: starter,
        gid: starter,
        stdio: ["pipe", "pipe", "pipe", "pipe"],
      });
      let complaints = "";
      child.on("error", (error) => (complaints += error.message));
      child.stderr.on("data", (chunk) => (complaints += chunk));
      const closed = new Promise((resolve) => child.once("close", resolve));
      const filter = child.stdio[3];
      if (filter instanceof Writable) filter.on("error", () => {}).end(seccompFilter());
      return {
        input: child.stdin,
        output: child.stdout,
        complaints: () => complaints,
        async destroy() {
          child.stdin.destroy();
          child.kill("SIGKILL");
          await closed;
        },
      };
    },
  };
}
