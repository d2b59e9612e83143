import { z } from "zod";
import type { Language } from "#contracts";
import { solveEquations } from "#contracts/maths";
import { sameValue } from "#maths";
import { askForJson } from "#model";
import { renderPrompt } from "#prompts";
import type { Client } from "#service-kit";
import { hasNewNumber, sceneOf } from "../guard/scene.ts";
import { mathsIn } from "../statement.ts";
import type { Part, SubGoal } from "./problem.ts";

const short = z.string().max(200);
export const fit = z.enum(["promising", "partial", "off-track"]);

const attempt = z.object({
  subGoals: z.array(z.object({ name: short, goal: short })).max(8),
  equations: z.array(short).max(12),
  unknown: short,
  methods: z.array(z.object({ keywords: z.array(short).max(6), fit })).max(6),
});

/** What a model privately made of a part, once SymPy has solved its equations. */
export interface ModelPlan {
  /** The result of each separate attempt, or null where its equations determined nothing. */
  keys: (string | null)[];
  subGoals: SubGoal[];
  methods: z.infer<typeof attempt>["methods"];
}

/** Nothing if the model could not be reached, so that it is asked again later. */
export async function makePlan(client: Client, part: Part, language: Language): Promise<ModelPlan | undefined> {
  // The second attempt is led another way, since the same prompt would repeat the same misreading.
  const approaches = part.key || part.task === "proof" ? ["forwards"] : ["forwards", "backwards"];
  const attempts = await Promise.all(
    approaches.map(async (approach) => {
      const messages = [
        { role: "system", content: renderPrompt("maths/plan", language, { approach }).text },
        { role: "user", content: part.text },
      ] as const;
      const answer = await askForJson(client, {
        priority: "background",
        purpose: "maths-plan",
        messages: [...messages],
        maxTokens: 600,
        schema: attempt,
      });
      return answer.kind === "answered"
        ? { ...answer.value, solved: await client.call(solveEquations, answer.value) }
        : answer.kind;
    }),
  );
  if (attempts.includes("unavailable")) return undefined;
  const [first] = attempts.filter((made) => typeof made === "object");
  const scene = sceneOf(part.stem, []);
  const holdsNoValue = ({ goal }: { goal: string }) =>
    mathsIn(goal)?.every(({ tree, spelled }) => spelled || !hasNewNumber(tree, scene));
  return {
    keys: attempts.map((made) =>
      typeof made === "object" && part.task !== "proof" ? (made.solved.key ?? null) : null,
    ),
    subGoals: (first?.subGoals ?? []).filter(holdsNoValue).map(({ name, goal }) => ({
      goal,
      value: first?.solved.values.find((found) => found.name === name)?.value,
    })),
    methods: first?.methods ?? [],
  };
}

/** Adds a model's plan to a part, trusting it only as far as it has been checked. */
export function withPlan(part: Part, plan: ModelPlan | undefined): Part {
  if (!plan) return part;
  const [first, second] = plan.keys;
  const witness = part.key?.answer ?? second;
  const isVerified = Boolean(first && witness && sameValue(first, witness));
  if (part.key && first && !isVerified) return part;
  const subGoals = plan.subGoals.map(({ goal, value }) => (isVerified ? { goal, value } : { goal }));
  const found = plan.keys.filter((key) => key !== null);
  return {
    ...part,
    key: part.key ?? (isVerified && first ? { answer: first, source: "model" } : undefined),
    guarded: part.key ? part.guarded : found,
    // A proof's sub-goals are its missing steps, so they stay out of the phrasing prompt.
    subGoals: part.task === "proof" ? [] : [...subGoals, ...part.subGoals],
    methods: isVerified ? plan.methods : [],
  };
}
