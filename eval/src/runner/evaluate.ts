import { Semaphore } from "es-toolkit";
import type { Judgement } from "./judge.ts";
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

export interface Figure extends Pick<Scorer<never, never>, "name" | "atLeast" | "atMost" | "wanted"> {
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
  judgement?: Judgement;
}

type OnProgress = (done: number, total: number) => void;

interface Evaluation {
  name: string;
  suite: Suite;
  workbench: Workbench;
  /** Runs this many cases, spread evenly over all of them. */
  limit?: number;
  onProgress?: OnProgress;
}

export async function evaluate({ name, suite, workbench, limit, onProgress }: Evaluation): Promise<SuiteResult> {
  const cases = spread(await suite.cases(workbench), limit);
  const scorers = typeof suite.scorers === "function" ? suite.scorers(cases) : suite.scorers;
  return runCases({
    name,
    cases,
    scorers,
    ask: await suite.system(workbench),
    concurrency: suite.concurrency,
    onProgress,
  });
}

interface Running<Case, Output> {
  name: string;
  cases: Case[];
  ask(testCase: Case): Promise<Output>;
  scorers: Scorer<Case, Output>[];
  concurrency?: number;
  onProgress?: OnProgress;
}

export async function runCases<Case extends { id: string }, Output>(
  running: Running<Case, Output>,
): Promise<SuiteResult> {
  const { name, cases: chosen, ask, scorers, concurrency = 8, onProgress } = running;
  const slots = new Semaphore(concurrency);
  let done = 0;

  async function run(testCase: Case): Promise<CaseResult> {
    await slots.acquire();
    try {
      const output = await ask(testCase);
      const scores = scorers.map((scorer) => [scorer.name, [scorer.score(testCase, output) ?? []].flat()]);
      return { id: testCase.id, case: testCase, output, scores: Object.fromEntries(scores) };
    } catch (error) {
      return { id: testCase.id, case: testCase, error: String(error), scores: {} };
    } finally {
      slots.release();
      onProgress?.(++done, chosen.length);
    }
  }

  const cases = await Promise.all(chosen.map(run));
  const figures = scorers.map((scorer) => figureOf(scorer, cases)).filter(({ n, met }) => n > 0 || !met);
  return { suite: name, figures, cases, passed: figures.every(({ met }) => met) && cases.every(({ error }) => !error) };
}

function spread<Item>(items: Item[], limit = items.length): Item[] {
  const step = Math.max(1, items.length / limit);
  return items.filter((_, index) => Math.floor(index / step) > Math.floor((index - 1) / step));
}

function figureOf(scorer: Scorer<never, never>, cases: CaseResult[]): Figure {
  const { name, atLeast, atMost, always } = scorer;
  const scores = cases.flatMap((result) => result.scores[name] ?? []);
  const [count, n] = [scores.filter(Boolean).length, scores.length];
  const hasTarget = atLeast !== undefined || atMost !== undefined;
  const hasLoneBound = (atLeast === undefined) !== (atMost === undefined);
  const wanted = scorer.wanted ?? (hasLoneBound ? atLeast !== undefined : undefined);
  // A target that nothing was measured against is not met.
  const isWithin = !hasTarget || (count / n >= (atLeast ?? 0) && count / n <= (atMost ?? 1));
  const met = isWithin && !(always && scores.includes(!wanted));
  return { name, atLeast, atMost, wanted, count, n, interval: interval(count, n), met };
}
