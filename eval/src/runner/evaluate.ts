import { Semaphore } from "es-toolkit";
import { interval } from "./statistics.ts";
import type { Scorer, Suite } from "./suite.ts";
import type { Workbench } from "./workbench.ts";

export interface CaseResult {
  id: string;
  case: unknown;
  output?: unknown;
  /** Why the system gave no output. Such a case fails the suite rather than shrinking its n. */
  error?: string;
  scores: Record<string, boolean[]>;
}

export interface Figure extends Pick<Scorer<never, never>, "name" | "atLeast" | "atMost"> {
  count: number;
  n: number;
  interval: [low: number, high: number];
  met: boolean;
}

export interface SuiteResult {
  suite: string;
  passed: boolean;
  figures: Figure[];
  cases: CaseResult[];
}

interface Evaluation {
  name: string;
  suite: Suite;
  workbench: Workbench;
  /** Runs this many cases, spread evenly over all of them. */
  limit?: number;
  onProgress?(done: number, total: number): void;
}

export async function evaluate({ name, suite, workbench, limit, onProgress }: Evaluation): Promise<SuiteResult> {
  const chosen = spread(await suite.cases(workbench), limit);
  const ask = await suite.system(workbench);
  const slots = new Semaphore(suite.concurrency ?? 8);
  let done = 0;

  async function run(testCase: { id: string }): Promise<CaseResult> {
    await slots.acquire();
    try {
      const output = await ask(testCase);
      const scores = suite.scorers.map((scorer) => [scorer.name, [scorer.score(testCase, output) ?? []].flat()]);
      return { id: testCase.id, case: testCase, output, scores: Object.fromEntries(scores) };
    } catch (error) {
      return { id: testCase.id, case: testCase, error: String(error), scores: {} };
    } finally {
      slots.release();
      onProgress?.(++done, chosen.length);
    }
  }

  const cases = await Promise.all(chosen.map(run));
  const figures = suite.scorers.map((scorer) => figureOf(scorer, cases));
  return { suite: name, figures, cases, passed: figures.every(({ met }) => met) && cases.every(({ error }) => !error) };
}

function spread<Item>(items: Item[], limit = items.length): Item[] {
  const step = Math.max(1, items.length / limit);
  return items.filter((_, index) => Math.floor(index / step) > Math.floor((index - 1) / step));
}

function figureOf({ name, atLeast, atMost }: Scorer<never, never>, cases: CaseResult[]): Figure {
  const scores = cases.flatMap((result) => result.scores[name] ?? []);
  const [count, n] = [scores.filter(Boolean).length, scores.length];
  const hasTarget = atLeast !== undefined || atMost !== undefined;
  // A target that nothing was measured against is not met.
  const met = !hasTarget || (count / n >= (atLeast ?? 0) && count / n <= (atMost ?? 1));
  return { name, atLeast, atMost, count, n, interval: interval(count, n), met };
}
