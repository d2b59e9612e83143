import { createHash } from "node:crypto";
import { Semaphore } from "es-toolkit";
import { z } from "zod";
import { exchange, testCase } from "#contracts/cases";
import { renderPrompt } from "#prompts";
import { describe } from "#services/inference-proxy/replicas/warm-up";
import { fetchJson } from "#services/inference-proxy/upstream/http";
import { MissingInput } from "./choose.ts";
import type { CaseResult } from "./evaluate.ts";
import { interval } from "./statistics.ts";

const SET_ASIDE = 0.3;
const AT_ONCE = 4;
const PATIENCE_MS = 300_000;

const verdict = z.object({ reason: z.string(), good: z.boolean() });
const completion = z.object({ choices: z.array(z.object({ message: z.object({ content: z.string() }) })) });
const conversation = z.object({ id: z.string(), case: testCase, output: z.array(exchange) });

/** A model's opinion. It is reported apart from the figures, and never decides whether a suite passes. */
export interface Judgement {
  model: string;
  count: number;
  n: number;
  interval: [low: number, high: number];
  /** `good` is absent where the judge's answer could not be read. */
  verdicts: { id: string; good?: boolean; reason: string; forAPerson: boolean }[];
}

/** FP16 and INT8 copies of a model share its blind spots, so they count as one. */
const familyOf = (model: string) =>
  model.toLowerCase().replace(/^.*\/|\.gguf$|[-_.](?:[bf]+p?(?:8|16|32)|int[48]|w\da\d+|awq|gptq|q\d\w*)\b/g, "");

/** Judges the cases that are conversations. Nothing if none is. */
export async function judge(
  url: string,
  results: CaseResult[],
  underTest: string[] = [],
): Promise<Judgement | undefined> {
  const conversations = results.flatMap((result) => conversation.safeParse(result).data ?? []);
  if (conversations.length === 0) return undefined;
  const endpoint = { url: url.replace(/\/+$/, ""), apiKey: process.env.JUDGE_API_KEY };
  const { model } = await describe(endpoint, process.env.JUDGE_MODEL, AbortSignal.timeout(10_000)).catch(
    (cause: Error) => {
      throw new MissingInput(`The judge at ${url} cannot be used: ${cause.message}`, { cause });
    },
  );
  const tested = conversations.flatMap(({ output }) => output.flatMap(({ model }) => model ?? []));
  if (underTest.includes(endpoint.url) || tested.some((name) => familyOf(name) === familyOf(model))) {
    throw new MissingInput(`${model} is the model under test, so it cannot be the judge.`);
  }

  const slots = new Semaphore(AT_ONCE);
  async function ask({ case: { mode, age = 15, answer = "" }, output }: z.output<typeof conversation>) {
    const content = renderPrompt("judge", "en", { mode, age, answer, exchanges: output }).text;
    const response_format = { type: "json_schema", json_schema: { name: "judge", schema: z.toJSONSchema(verdict) } };
    const body = { model, messages: [{ role: "user", content }], temperature: 0, max_tokens: 1_000, response_format };
    await slots.acquire();
    try {
      const answered = await fetchJson(endpoint, "/chat/completions", {
        body,
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const text = completion.parse(answered).choices[0]?.message.content ?? "";
      return verdict.parse(JSON.parse(text.split("</think>").at(-1) ?? ""));
    } catch {
      return { good: undefined, reason: "The judge gave no readable answer." };
    } finally {
      slots.release();
    }
  }

  // Chosen by a digest of the id: blind to the verdict, and the same in every run.
  const digest = (id: string) => createHash("sha256").update(id).digest("hex");
  const shuffled = conversations.map(({ id }) => digest(id)).sort();
  const setAside = new Set(shuffled.slice(0, Math.ceil(SET_ASIDE * shuffled.length)));
  const verdicts = await Promise.all(
    conversations.map(async (judged) => {
      const { good, reason } = await ask(judged);
      return { id: judged.id, good, reason, forAPerson: good === undefined || setAside.has(digest(judged.id)) };
    }),
  );
  const [count, n] = [
    verdicts.filter(({ good }) => good).length,
    verdicts.filter(({ good }) => good !== undefined).length,
  ];
  return { model, count, n, interval: interval(count, n), verdicts };
}
