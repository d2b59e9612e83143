/** The fields of OpenAI's wire format that the proxy reads. Every other field travels along untouched. */
export interface Chunk {
  choices?: Choice[];
  usage?: WireUsage | null;
  error?: unknown;
  [other: string]: unknown;
}

export interface Choice {
  index?: number;
  delta?: Delta;
  finish_reason?: string | null;
}

export interface Delta {
  content?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  tool_calls?: { index?: number; id?: string; function?: { name?: string; arguments?: string } }[] | null;
}

export interface WireUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
}

/** A whole answer, as the one chunk that would have streamed it. */
export function asChunk(answer: Chunk): Chunk {
  const choices: (Choice & { message?: Delta })[] = answer.choices ?? [];
  if (!choices.some((choice) => choice.finish_reason)) throw new Error("an answer without a finish reason");
  return { ...answer, choices: choices.map(({ message, ...choice }) => ({ ...choice, delta: message })) };
}

export const holdsToken = ({ delta, finish_reason }: Choice): boolean =>
  Boolean(delta?.content || delta?.reasoning || delta?.reasoning_content || delta?.tool_calls?.length || finish_reason);

type Fields = Record<string, unknown>;

/** Servers may repeat these in every fragment. */
const NAMING_FIELDS = new Set(["role", "id", "type", "name"]);

/** Joins streamed fragments into `whole`, known fields or not: text is appended, and list items join by `index`. */
export function join<T extends object>(whole: T, fragment: T, appendsText = false): T {
  const fields = whole as Fields;
  for (const [key, value] of Object.entries(fragment)) {
    if (key === "__proto__") continue;
    const had = Object.hasOwn(fields, key) ? fields[key] : undefined;
    if (Array.isArray(had) && Array.isArray(value)) joinLists(had, value, appendsText);
    else if (isFields(had) && isFields(value)) join(had, value, appendsText || key === "delta");
    else if (appendsText && typeof had === "string" && typeof value === "string") {
      fields[key] = NAMING_FIELDS.has(key) ? had || value : had + value;
    } else if (value !== null || had === undefined) fields[key] = value;
  }
  return whole;
}

function joinLists(whole: unknown[], fragments: unknown[], appendsText: boolean): void {
  for (const fragment of fragments) {
    const index = isFields(fragment) ? fragment.index : undefined;
    const match = index === undefined ? undefined : whole.find((item) => isFields(item) && item.index === index);
    if (isFields(match) && isFields(fragment)) join(match, fragment, appendsText);
    else whole.push(fragment);
  }
}

const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;
