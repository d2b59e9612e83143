import { z } from "zod";
import { operation } from "./operation.ts";
import { id, mode, safetyLevel, typedText } from "./shapes.ts";

export const raisedLevel = safetyLevel.exclude(["normal"]);
export type RaisedLevel = z.infer<typeof raisedLevel>;

/** What a raised level is about. "other" is a model's worry that fits none of the rest. */
export const concern = z.enum([
  "self-harm",
  "harm-to-others",
  "abuse",
  "grooming",
  "personal-details",
  "bullying",
  "running-away",
  "distress",
  "other",
]);
export type Concern = z.infer<typeof concern>;

export const screenByRules = operation({
  owner: "safety",
  name: "screen-by-rules",
  summary: "Give the rules' verdict on a text, storing nothing",
  roles: ["service"],
  input: z.object({ text: z.string(), mode: mode.optional() }),
  output: z.object({ level: safetyLevel }),
});

export const textSource = z.enum(["code-run", "feedback", "homework"]);

export const screenOtherText = operation({
  owner: "safety",
  name: "screen-other-text",
  summary: "Screen by rules what a pupil sent outside a conversation, and open any incident; show them the `answer`",
  roles: ["service"],
  input: z.object({ text: z.string(), userId: id, source: textSource }),
  output: z.object({ level: safetyLevel, answer: z.string().optional() }),
});

export const checkReply = operation({
  owner: "safety",
  name: "check-reply",
  summary: "Say whether a drafted sentence may be shown after what already has been; no model is asked",
  roles: ["service"],
  input: z.object({ sentence: z.string(), shown: z.string(), mode, age: z.number().optional() }),
  output: z.object({ objection: z.string().optional() }),
  timeoutMs: 3_000,
});

const earlierMessage = z.object({ role: z.string().max(20), text: z.string().max(32_000) });

export const checkRisk = operation({
  owner: "safety",
  name: "check-risk",
  summary: "Screen a text as a turn would be, storing nothing and opening no incident",
  roles: ["teacher", "admin", "researcher", "safeguarding"],
  route: { method: "POST", path: "/api/checks/risk" },
  input: z.object({ text: typedText, history: z.array(earlierMessage).max(200).default([]) }),
  output: z.object({
    level: safetyLevel,
    concern: concern.optional(),
    rule: z.string().optional(),
    byModel: z.boolean(),
  }),
  timeoutMs: 300_000,
});
