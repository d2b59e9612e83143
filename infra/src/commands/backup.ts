import { resolve } from "node:path";
import { Command } from "commander";

const datedName = () => `qifa-${new Date().toISOString().replace(/[-:]|\.\d+/g, "")}.backup`;

export const backupCommand = new Command("backup")
  .description("write all data to one file, while Qifa runs or not")
  .argument("[file]", "the new file; by default, one named after the time")
  .action(async (file: string = datedName()) => {
    const { backUp } = await import("../backup/back-up.ts");
    const { whereaboutsFromSettings } = await import("../backup/whereabouts.ts");
    const records = await backUp(whereaboutsFromSettings(), file);
    console.log(`Wrote ${records} records to ${resolve(file)}. It holds pupils' words: keep it as safe as the server.`);
  });

export const restoreCommand = new Command("restore")
  .description("bring a backup back into a stopped install")
  .argument("<file>", "made by qifa backup")
  .option("--replace", "discard the data that the install has now; people erased since the backup stay erased")
  .option("--check", "only read the backup through, and say whether this release can restore it")
  .action(async (file: string, { replace, check }: { replace?: boolean; check?: boolean }) => {
    const { inspect } = await import("../backup/inspect.ts");
    const { restore } = await import("../backup/restore.ts");
    const { whereaboutsFromSettings } = await import("../backup/whereabouts.ts");
    const { records, madeAt, release } = await (check
      ? inspect(file)
      : restore(whereaboutsFromSettings(), file, { replace }));
    const backup = `${records} records, as Qifa ${release} had them at ${madeAt.toISOString()}`;
    console.log(check ? `The backup is whole: ${backup}.` : `Restored ${backup}. Start Qifa again.`);
  });
