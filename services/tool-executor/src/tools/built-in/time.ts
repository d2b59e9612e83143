import { z } from "zod";
import { getSchool } from "#contracts/schools";
import { staffRole } from "#contracts/tools";
import type { Context } from "#service-kit";
import { builtIn, say } from "../tool.ts";

const BRIEF = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" } as const;

/** Writes moments as the school's clocks show them. */
export async function schoolClock(context: Context) {
  const { timeZone } = await context.call(getSchool, {});
  const locale = context.language === "zh" ? "zh-CN" : "en-GB";
  const write = (moment: string | Date, style: Intl.DateTimeFormatOptions = BRIEF) =>
    new Date(moment).toLocaleString(locale, { timeZone, ...style });
  return { timeZone, write };
}

export const currentTime = builtIn({
  name: "current_time",
  possibleRoles: staffRole.options,
  parameters: z.object({}),
  async run(_, context) {
    const { timeZone, write } = await schoolClock(context);
    return {
      summary: say(context, "time", { time: write(new Date(), { dateStyle: "full", timeStyle: "short" }), timeZone }),
    };
  },
});
