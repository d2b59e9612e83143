import { join } from "node:path";
import { execa } from "execa";
import { fromRoot } from "#service-kit";
import { LaunchError } from "../launch-error.ts";
import { run } from "../processes/child.ts";
import { libraryComponents } from "./application.ts";
import type { Component } from "./part.ts";

const AS_UNAME_SAYS: Record<string, string> = { amd64: "x86_64", arm64: "aarch64" };

const docker = (...args: string[]) =>
  execa("docker", args, { cwd: fromRoot(), lines: true }).catch((error) => {
    throw new LaunchError(`docker failed: ${error.stderr?.join("\n") || error.shortMessage}`);
  });

/** Saves every image that Compose would run here, with the overlays in COMPOSE_FILE. The engine must have them. */
export async function saveImages(folder: string): Promise<{ architecture: string; components: Component[] }> {
  const listed = await docker("compose", "config", "--images");
  const names = [...new Set(listed.stdout)].sort();

  const inspected = await docker("image", "inspect", "--format={{.Architecture}} {{.Id}}", ...names);
  const images = inspected.stdout.map((line, index) => {
    const [architecture = "", id] = line.split(" ");
    return { name: `${names[index]}`, architecture, id };
  });
  const [architecture = "", another] = new Set(images.map((image) => image.architecture));
  if (another) {
    const each = images.map((image) => `  ${image.name}: ${image.architecture}`);
    throw new LaunchError(["The images are for different processors:", ...each].join("\n"));
  }

  await run("docker", ["save", "--output", join(folder, "images.tar"), ...names]);
  return {
    architecture: AS_UNAME_SAYS[architecture] ?? architecture,
    components: [
      ...images.map(({ name, id }): Component => ({ type: "container", name, version: id })),
      ...libraryComponents(),
    ],
  };
}
