import { screenOtherText } from "#contracts/safety";
import type { Context, Kit } from "#service-kit";

/** A pupil may put in a program what they dare not say. Returns safety's answer, if it has one. */
export async function screenRun(
  kit: Pick<Kit, "log">,
  { source, stdin }: { source: string; stdin: string },
  { caller, call }: Context,
): Promise<string | undefined> {
  if (caller.kind !== "user" || !caller.roles.includes("pupil")) return undefined;
  const run = { text: `${source}\n${stdin}`, userId: caller.userId, source: "code-run" } as const;
  // A run shows the pupil only their own program's output, so it need not wait for safety to come back.
  const screened = await call(screenOtherText, run).catch((err: unknown) =>
    kit.log.warn({ err }, "a run was not screened"),
  );
  return screened?.answer;
}
