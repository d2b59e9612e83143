import { Command } from "commander";
import type { BundleOptions } from "../bundle/make.ts";

export const bundleCommand = new Command("bundle")
  .description("make one archive from which Qifa installs with no network")
  .option("--output <folder>", "where to put it", ".")
  .option("--images", "hold the images that Compose runs here, in place of the programs that qifa start runs")
  .option("--model <paths...>", "add files or folders of weights")
  .option("--verify <bundle>", "make none, but check this archive or unpacked folder")
  .action(async ({ verify, ...options }: BundleOptions & { verify?: string }) => {
    if (verify) return console.log(await (await import("../bundle/verify.ts")).verifyBundle(verify));
    const archive = await (await import("../bundle/make.ts")).makeBundle(options);
    console.log(`Wrote ${archive}. On the other host, unpack it with tar and run ./install in its folder.`);
  });
