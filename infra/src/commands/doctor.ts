import { Command, InvalidArgumentError } from "commander";

function seconds(given: string): number {
  if (!(Number(given) > 0 && Number(given) <= 3_600))
    throw new InvalidArgumentError("It must be above 0, and at most 3600.");
  return Number(given);
}

export const doctorCommand = new Command("doctor")
  .description("check the settings, servers, tools and models, and say how to mend what is wrong")
  .option("--timeout <seconds>", "how long to wait for each answer", seconds, 8)
  .option("--json", "print the findings as JSON")
  .action(async (options: { timeout: number; json?: boolean }) => {
    const { consult } = await import("../doctor/consult.ts");
    await consult(options);
  });
