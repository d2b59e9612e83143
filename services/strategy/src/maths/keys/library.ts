import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Language } from "#contracts";
import { solveProblem } from "#contracts/maths";
import type { Context, Kit, Migration } from "#service-kit";
import { type ModelPlan, makePlan } from "./plan.ts";
import { type Part, type Problem, problemOf } from "./problem.ts";

interface StoredPlan extends ModelPlan {
  _id: string;
  createdAt: Date;
}

const PLAN_LIFE_SECONDS = 180 * 24 * 3600;
const RETRY_AFTER_MS = 30_000;

export const mathsMigration: Migration = (db) =>
  db.collection("mathsPlans").createIndex({ createdAt: 1 }, { expireAfterSeconds: PLAN_LIFE_SECONDS });

export interface Planning {
  context: Context;
  language: Language;
  /** An exercise's plan is stored. One made from a pupil's own words is only held in memory. */
  isExercise: boolean;
  cleared: Promise<boolean>;
  /** How long to wait for a plan that is still being made. */
  patienceMs: number;
}

export interface Library {
  problem(context: Context, statement: string, answer?: string): Promise<Problem>;
  /** Starts the part's plan if nobody has, and returns it if it is ready in time. */
  plan(part: Part, planning: Planning): Promise<ModelPlan | undefined>;
}

const digestOf = (...pieces: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(pieces)).digest("base64url");

/** Solves and plans each problem once for a school, however many pupils open it together. */
export function openLibrary(kit: Kit): Library {
  const stored = kit.db.collection<StoredPlan>("mathsPlans");
  const problems = new LRUCache<string, Promise<Problem>>({ max: 2000, ttl: 3_600_000 });
  const plans = new LRUCache<string, { made: Promise<unknown>; plan?: ModelPlan }>({ max: 2000, ttl: 3_600_000 });

  async function findOrMake(_id: string, part: Part, { context, language, isExercise, cleared }: Planning) {
    const found = isExercise ? await stored.findOne({ _id }) : null;
    if (found || !(await cleared)) return found ?? undefined;
    const plan = await makePlan(context, part, language);
    if (plan && isExercise)
      await stored.updateOne({ _id }, { $setOnInsert: { ...plan, createdAt: new Date() } }, { upsert: true });
    return plan;
  }

  function startPlan(id: string, part: Part, planning: Planning) {
    const entry: { made: Promise<unknown>; plan?: ModelPlan } = {
      made: findOrMake(id, part, planning)
        .catch((err: unknown) => void kit.log.warn({ err }, "planning a problem failed"))
        .then((plan) => {
          entry.plan = plan;
          if (!plan) plans.set(id, entry, { ttl: RETRY_AFTER_MS });
        }),
    };
    plans.set(id, entry);
    return entry;
  }

  return {
    problem(context, statement, answer) {
      const id = digestOf(context.school, statement, answer);
      const cached = problems.get(id);
      if (cached) return cached;
      const solving: Promise<Problem> = context.call(solveProblem, { statement }).then(
        (solved) => {
          // A busy solver gives up, and that must not cost a class its key for an hour.
          const mayHaveTimedOut = solved.parts.some(
            ({ key, task }) => !key && task !== "word-problem" && task !== "proof",
          );
          if (mayHaveTimedOut) problems.set(id, solving, { ttl: RETRY_AFTER_MS });
          return problemOf(statement, solved, answer);
        },
        () => {
          problems.delete(id);
          return { ...problemOf(statement, { parts: [], refersToFigure: false }, answer), isUnsolved: true };
        },
      );
      problems.set(id, solving);
      return solving;
    },

    async plan(part, planning) {
      const id = digestOf(planning.context.school, part.text, part.key !== undefined, planning.language);
      const entry = plans.get(id) ?? startPlan(id, part, planning);
      if (!entry.plan && planning.patienceMs > 0)
        await Promise.race([entry.made, sleep(planning.patienceMs, undefined, { ref: false })]);
      return entry.plan;
    },
  };
}
