import { Command } from "commander";

export const settingsCommand = new Command("settings")
  .description("list every setting with its default and meaning, as Markdown")
  .action(async () => {
    const { settingsReference } = await import("../settings/reference.ts");
    console.log(await settingsReference());
  });
