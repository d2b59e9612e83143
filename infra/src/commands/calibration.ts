import { Command } from "commander";
import { LaunchError } from "../launch-error.ts";

export const calibrationCommand = new Command("calibration")
  .description("export a school's exercises, to calibrate INT8 with; QIFA_TOKEN holds its admin's session token")
  .argument("[file]", "the new file", "calibration.jsonl")
  .option("--url <url>", "where Qifa is", "http://127.0.0.1:8080")
  .option("--count <number>", "the most exercises to take", Number, 500)
  .action(async (file: string, { url, count }: { url: string; count: number }) => {
    const { QIFA_TOKEN: token } = process.env;
    if (!token) throw new LaunchError("Set QIFA_TOKEN to the token that POST /api/sessions gives the school's admin.");
    if (!Number.isInteger(count) || count < 1) throw new LaunchError("--count must be a whole number above 0.");
    const { createApi } = await import("#client");
    const { exportCalibration } = await import("../calibration/export.ts");
    const written = await exportCalibration(createApi({ url, token }), file, count).catch((error: Error) => {
      throw new LaunchError(`Nothing was exported from ${url}: ${error.message}`);
    });
    console.log(`Wrote ${written} exercises to ${file}.`);
  });
