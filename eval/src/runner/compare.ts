import type { CaseResult, Figure, SuiteResult } from "./evaluate.ts";
import { signTest } from "./statistics.ts";

export interface Change {
  id: string;
  /** The names of the scorers that moved. A case that could not be run counts as `ran`. */
  worse: string[];
  better: string[];
  before: CaseResult;
  after: CaseResult;
}

export interface Comparison {
  suite: string;
  figures: { name: string; before?: Figure; after?: Figure; worse: number; better: number; p: number }[];
  changes: Change[];
  /** The ids of the cases that one run has and the other lacks, or has in another form. */
  unmatched: string[];
  /** Whether no case got worse. */
  passed: boolean;
}

/** How often a case went against a scorer. Nothing if it was not scored, or no score is the better one. */
export function missesOf({ scores }: CaseResult, { name, wanted }: Figure): number | undefined {
  const given = scores[name] ?? [];
  return wanted === undefined || given.length === 0 ? undefined : given.filter((score) => score !== wanted).length;
}

function changeOf(before: CaseResult, after: CaseResult, figures: Figure[]): Change {
  const moves = figures.map((figure) => ({
    name: figure.name,
    by: (missesOf(after, figure) ?? Number.NaN) - (missesOf(before, figure) ?? Number.NaN),
  }));
  moves.push({ name: "ran", by: Number(Boolean(after.error)) - Number(Boolean(before.error)) });
  const named = (sign: number) => moves.filter(({ by }) => Math.sign(by) === sign).map(({ name }) => name);
  return { id: after.id, worse: named(1), better: named(-1), before, after };
}

/** Case by case, since two runs can have the same totals and fail different cases. */
export function compare(before: SuiteResult, after: SuiteResult): Comparison {
  const keyOf = ({ id, case: given }: CaseResult) => JSON.stringify([id, given]);
  const earlier = new Map(before.cases.map((result) => [keyOf(result), result]));
  const later = new Set(after.cases.map(keyOf));
  const paired = after.cases.flatMap((result) => {
    const match = earlier.get(keyOf(result));
    return match ? [changeOf(match, result, after.figures)] : [];
  });
  const changes = paired
    .filter(({ worse, better }) => worse.length + better.length > 0)
    .sort((a, b) => b.worse.length - a.worse.length);

  const names = new Set([...before.figures, ...after.figures].map(({ name }) => name));
  const figures = [...names].map((name) => {
    const [worse = 0, better = 0] = (["worse", "better"] as const).map(
      (way) => changes.filter((change) => change[way].includes(name)).length,
    );
    const within = ({ figures }: SuiteResult) => figures.find((figure) => figure.name === name);
    return { name, before: within(before), after: within(after), worse, better, p: signTest(worse, better) };
  });
  const alone = [...before.cases, ...after.cases].filter(
    (result) => !(earlier.has(keyOf(result)) && later.has(keyOf(result))),
  );
  return {
    suite: after.suite,
    figures,
    changes,
    unmatched: [...new Set(alone.map(({ id }) => id))],
    passed: paired.length > 0 && changes.every(({ worse }) => worse.length === 0),
  };
}
