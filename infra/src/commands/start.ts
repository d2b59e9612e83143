import { Command } from "commander";

export const startCommand = new Command("start")
  .description("run the whole tutor on this machine, with its own NATS, MongoDB and model")
  .action(async () => {
    const { startEverything } = await import("../launch/everything.ts");
    await startEverything();
  });
