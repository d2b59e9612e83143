// Runs before anything is installed, on any Node, so it uses nothing but Node itself.
import { spawnSync } from "node:child_process";

const ELSEWHERE = {
  darwin: `Qifa runs on Linux, where it can sandbox pupils' programs. On macOS, use a Linux virtual machine:
  brew install lima && limactl start --name=qifa template://debian && limactl shell qifa
There, install Node.js 20.19 or newer, clone Qifa into the home folder and run \`npm start\`. Lima forwards its port.`,
  win32: `Qifa runs on Linux, where it can sandbox pupils' programs. On Windows, use WSL 2. In PowerShell, as administrator:
  wsl --install -d Debian
There, install Node.js 20.19 or newer, clone Qifa into the home folder and run \`npm start\`. WSL forwards its port.`,
};

/**
 * Says what to do about a system that Qifa cannot set itself up on.
 * @param {{ platform: string, arch: string, node: string, has: (command: string, ...args: string[]) => boolean }} system
 * @returns {string | undefined}
 */
export function obstacle({ platform, arch, node, has }) {
  if (platform === "darwin" || platform === "win32") return ELSEWHERE[platform];
  if (platform !== "linux" || !["x64", "arm64"].includes(arch)) {
    return `Qifa runs on Linux for x86-64 or 64-bit Arm, and this is ${platform} on ${arch}. Use a Linux virtual machine.`;
  }
  const [major = 0, minor = 0] = node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    return `Qifa needs Node.js 20.19 or newer, and this is ${node}. Get it from https://nodejs.org/.`;
  }
  if (!has("getconf", "GNU_LIBC_VERSION")) {
    return "MongoDB needs glibc, which this Linux lacks. Use another, such as Debian, Ubuntu or openEuler.";
  }
  if (!has("setpriv", "--pdeathsig", "KILL", "flock", "--version")) {
    return "Qifa needs setpriv and flock from util-linux 2.33 or newer. Install or upgrade the util-linux package.";
  }
  return undefined;
}

export function checkSystem() {
  const advice = obstacle({
    platform: process.platform,
    arch: process.arch,
    node: process.versions.node,
    has: (command, ...args) => spawnSync(command, args).status === 0,
  });
  if (!advice) return;
  console.error(advice);
  process.exit(1);
}
