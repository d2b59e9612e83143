import { existsSync } from "node:fs";
import { mkdir, mkdtemp, realpath, rename, rm, symlink, writeFile } from "node:fs/promises";
import { machine } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { uniqBy } from "es-toolkit";
import { version } from "#service-kit";
import { LaunchError } from "../launch-error.ts";
import { run } from "../processes/child.ts";
import { settingsOf } from "../settings/declared.ts";
import { launcherSettings } from "../settings/launcher.ts";
import { application, deploymentFiles } from "./application.ts";
import { saveImages } from "./images.ts";
import { chosenModels, localModels } from "./models.ts";
import type { Component, Part } from "./part.ts";
import { programs } from "./programs.ts";
import { seal, writeSums } from "./seal.ts";

export interface BundleOptions {
  output: string;
  images?: boolean;
  model?: string[];
}

/** Makes one archive that installs with no network. Gives its path. */
export async function makeBundle({ output, images, model = [] }: BundleOptions): Promise<string> {
  const parts = [deploymentFiles(), ...chosenModels(model)];
  await mkdir(output, { recursive: true });
  // Beside the result, since it may be too large for /tmp.
  const staging = await mkdtemp(resolve(output, ".qifa-bundle-"));
  const name = `qifa-${version}`;
  const folder = join(staging, name);
  await mkdir(folder);

  try {
    let architecture = machine();
    if (images) {
      const saved = await saveImages(folder);
      architecture = saved.architecture;
      parts.push({ copies: {}, components: saved.components });
    } else {
      const models = await localModels(settingsOf(launcherSettings));
      parts.push(application(), ...models.parts, ...(await programs()));
      await writeFile(join(folder, "defaults.json"), JSON.stringify(models.defaults));
    }
    const archive = resolve(output, `${name}-${architecture}${images ? "-images" : ""}.tar`);
    if (existsSync(archive)) throw new LaunchError(`${archive} already exists. Move it, or choose another --output.`);

    console.error("Copying and summing…");
    for (const part of parts) await place(part, folder);
    await writeFile(join(folder, "bom.cdx.json"), billOfMaterials(parts.flatMap(({ components }) => components)));
    await seal(folder, architecture);

    // Uncompressed, because weights, which are most of it, do not shrink. Sorted, so that the lists come first.
    await run("tar", ["--create", "--file=bundle.tar", "--owner=0", "--group=0", "--mode=a+rX", "--sort=name", name], {
      cwd: staging,
    });
    await rename(join(staging, "bundle.tar"), archive);
    await writeSums(output, [basename(archive)], `${basename(archive)}.sha256`);
    return archive;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

async function place({ copies, links = {}, texts = {} }: Part, folder: string): Promise<void> {
  for (const path of Object.keys({ ...copies, ...links })) {
    if (existsSync(join(folder, path))) throw new LaunchError(`Two things would both be ${path}. Rename one.`);
    await mkdir(dirname(join(folder, path)), { recursive: true });
  }
  for (const [path, source] of Object.entries(copies)) {
    // In a model hub's cache, every file is a link to somewhere else.
    const follow = path.startsWith("models/") ? ["--dereference"] : [];
    await run("cp", ["--archive", ...follow, "--reflink=auto", await realpath(source), join(folder, path)]);
  }
  for (const [path, target] of Object.entries(links)) await symlink(target, join(folder, path));
  for (const [path, text] of Object.entries(texts)) await writeFile(join(folder, path), text);
}

function billOfMaterials(components: Component[]): string {
  const bill = {
    bomFormat: "CycloneDX",
    specVersion: "1.6",
    metadata: { timestamp: new Date().toISOString(), component: { type: "application", name: "qifa", version } },
    components: uniqBy(components, ({ purl, name }) => purl ?? name),
  };
  return `${JSON.stringify(bill, undefined, 2)}\n`;
}
