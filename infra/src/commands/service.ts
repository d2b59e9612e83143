import { Command } from "commander";

export const serviceCommand = new Command("service")
  .description("run one service against the cluster that NATS_URL and MONGODB_URL name")
  .argument("<name>", "such as gateway or memory")
  .action(async (name: string) => {
    const { startOneService } = await import("../launch/one-service.ts");
    await startOneService(name);
  });
