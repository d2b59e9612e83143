import { z } from "zod";
import { operation } from "./operation.ts";
import { mode, safetyLevel } from "./shapes.ts";

export const screenByRules = operation({
  owner: "safety",
  name: "screen-by-rules",
  summary: "Give the rules' verdict on a text, storing nothing",
  roles: ["service"],
  input: z.object({ text: z.string(), mode: mode.optional() }),
  output: z.object({ level: safetyLevel }),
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
