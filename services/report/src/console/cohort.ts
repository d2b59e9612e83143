import type { OutputOf } from "#contracts";
import { describeCohort } from "#contracts/reports";
import { matching } from "../filter.ts";
import type { Reporter } from "../reporter.ts";
import { viewOf } from "./view.ts";

const MOST_CONCEPTS = 20;
const FEWEST_FOR_SAFETY = 10;

type Cohort = OutputOf<typeof describeCohort>;
type Facets = Pick<Cohort, "concepts" | "steps" | "moves" | "outcomes" | "stepsAfterMoves"> & {
  totals: { conversations: number; pupils: number; caution: number; escalate: number }[];
};

const tallied = (name: string, amount: string | number = 1) => [
  { $group: { _id: name, count: { $sum: amount } } },
  { $match: { _id: { $ne: null } } },
  { $sort: { count: -1, _id: 1 } },
  { $project: { _id: 0, name: "$_id", count: 1 } },
];

const sums = (...fields: string[]) => Object.fromEntries(fields.map((field) => [field, { $sum: `$${field}` }]));

const FIELDS = {
  userId: 1,
  conversations: { $cond: ["$isEmpty", 0, 1] },
  caution: "$safety.caution",
  escalate: "$safety.escalate",
  term: "$report.concepts.term",
  step: { $map: { input: "$report.steps", in: { kind: "$$this.kind", move: "$$this.after" } } },
  move: "$report.data.moves",
  outcome: "$report.data.practice.outcome",
};

const FACETS = {
  totals: [
    { $group: { _id: "$userId", ...sums("conversations", "caution", "escalate") } },
    { $set: { pupils: { $min: [1, "$conversations"] } } },
    { $group: { _id: null, ...sums("pupils", "conversations", "caution", "escalate") } },
  ],
  concepts: [
    { $unwind: "$term" },
    { $group: { _id: { term: "$term", userId: "$userId" } } },
    ...tallied("$_id.term"),
    { $limit: MOST_CONCEPTS },
  ],
  steps: [{ $unwind: "$step" }, ...tallied("$step.kind")],
  moves: [{ $unwind: "$move" }, ...tallied("$move.name", "$move.count")],
  outcomes: tallied("$outcome"),
  stepsAfterMoves: [
    { $unwind: "$step" },
    { $match: { "step.move": { $type: "string" } } },
    ...tallied("$step"),
    { $project: { move: "$name.move", kind: "$name.kind", count: 1 } },
  ],
};

export function serveCohort(reporter: Reporter): void {
  reporter.serve(describeCohort, async (filter, context) => {
    const view = await viewOf(reporter, context);
    const pipeline = [{ $match: { ...view.scope, ...matching(filter) } }, { $project: FIELDS }, { $facet: FACETS }];
    // `$facet` gives exactly one document, even of nothing.
    const { totals, ...tallies } = (await reporter.reports.aggregate<Facets>(pipeline).next()) as Facets;
    const { conversations = 0, pupils = 0, caution = 0, escalate = 0 } = totals[0] ?? {};
    const couldPointAtChild = view.isResearch && pupils < FEWEST_FOR_SAFETY;
    return { ...tallies, conversations, pupils, safety: couldPointAtChild ? undefined : { caution, escalate } };
  });
}
