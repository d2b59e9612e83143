import { hasCode, type Language } from "#contracts";
import { MAX_RESULT_CHARACTERS, type ToolCallRecord, textOfView } from "#contracts/tools";
import { type Context, unlessAborted } from "#service-kit";
import type { Store } from "./store.ts";
import { Setback, say, type Tool } from "./tool.ts";

export type Outcome = Pick<
  ToolCallRecord,
  "status" | "summary" | "output" | "views" | "choices" | "about" | "quotesOthers"
>;

export function inWords(status: Outcome["status"], summary: string): Outcome {
  return { status, summary, output: summary, views: [], choices: [], about: [], quotesOthers: false };
}

/** Cuts between characters, and says so. */
export function cut(text: string, language: Language): string {
  const characters = [...text.slice(0, 2 * MAX_RESULT_CHARACTERS + 2)];
  if (characters.length <= MAX_RESULT_CHARACTERS) return text;
  return `${characters.slice(0, MAX_RESULT_CHARACTERS).join("")}\n${say({ language }, "cut")}`;
}

/** Runs a tool within its time. Whatever happens, there is an outcome to put on record. */
export async function outcomeOf(
  { kit }: Store,
  tool: Tool,
  input: Record<string, unknown>,
  context: Context,
): Promise<Outcome> {
  const signal = AbortSignal.timeout(kit.settings.QIFA_TOOL_TIMEOUT_MS);
  try {
    const found = await unlessAborted(tool.run(input, context, signal), signal);
    const { summary, views = [], text = views.map(textOfView).join("\n\n"), about = [], quotesOthers = false } = found;
    const output = cut(`${summary}\n${text}`.trim(), context.language);
    return { ...inWords("done", summary), output, views, about, quotesOthers };
  } catch (err) {
    if (err instanceof Setback) return { ...inWords(err.status, err.message), choices: err.choices, about: err.about };
    if (hasCode(err, "forbidden", "not_found")) return inWords("refused", say(context, "refused"));
    if (!signal.aborted) kit.log.error({ err, tool: tool.name }, "a tool failed");
    if (tool.changes) return inWords("unknown", say(context, "unknown"));
    return inWords("failed", say(context, signal.aborted ? "timed-out" : "failed", { title: tool.title }));
  }
}
