// Brings a checkout up to date, doing only what is stale. With --rebuild, it installs nothing and builds everything.
// It runs before anything is installed, so it uses nothing but Node itself.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { checkSystem } from "./check-system.js";
import { fingerprint, packagesAreStale } from "./staleness.js";

const SERVER = ["packages", "services", "eval", "infra"];
const MANIFESTS = ["package.json", "package-lock.json", "tsconfig.json"];

const BUILDS = [
  {
    name: "events",
    inputs: ["proto", "buf.gen.yaml", "package-lock.json"],
    outputs: ["packages/contracts/gen"],
    command: "buf generate",
  },
  {
    name: "services",
    inputs: [...SERVER, ...MANIFESTS],
    except: ["services/web"],
    outputs: SERVER.map((folder) => `dist/${folder}`),
    command: "tsc --noCheck --incremental false --tsBuildInfoFile null",
  },
  {
    name: "pages",
    inputs: ["services/web", "packages", ...MANIFESTS],
    outputs: ["dist/web"],
    command: "vite build services/web --logLevel error",
  },
];

checkSystem();
const root = fileURLToPath(new URL("../..", import.meta.url));
const rebuild = process.argv.includes("--rebuild");
process.chdir(root);
mkdirSync("dist/.built", { recursive: true });
// Two starts in one checkout take turns. The lock is ours until we exit.
spawnSync("flock", ["0"], { stdio: [openSync("dist/.built/lock", "a"), "ignore", "inherit"] });

if (!rebuild && packagesAreStale(root)) {
  run("Installing packages", "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
}

for (const { name, inputs, except, outputs, command } of BUILDS) {
  const stamp = `dist/.built/${name}`;
  const sources = fingerprint(root, inputs, except);
  const fresh = [stamp, ...outputs].every(existsSync) && readFileSync(stamp, "utf8") === sources;
  if (fresh && !rebuild) continue;
  for (const path of [stamp, ...outputs]) rmSync(path, { recursive: true, force: true });
  run(`Building the ${name}`, command);
  writeFileSync(stamp, sources);
}

/**
 * Progress goes to standard error, since the output of the command that follows may be piped.
 * @param {string} doing
 * @param {string} command
 */
function run(doing, command) {
  console.error(`${doing}…`);
  const PATH = join(root, "node_modules/.bin") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, NODE_ENV: "production" };
  if (spawnSync(command, { shell: true, stdio: ["ignore", 2, 2], env }).status === 0) return;
  console.error(`${doing} failed in \`${command}\`. Mend what it reports above, and run this again.`);
  process.exit(1);
}
