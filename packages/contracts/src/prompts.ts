import { z } from "zod";
import { operation } from "./operation.ts";
import { id, language, mode, nothing, timestamp } from "./shapes.ts";

export const MAX_PROMPT_LENGTH = 20_000;

/** The texts that only phrase. Those that screen a message, derive a key or give a verdict cannot be overridden. */
export const promptPart = z.enum(["system", "turn", "tools"]);

export const promptKey = z.object({ language, mode, part: promptPart });
export type PromptKey = z.infer<typeof promptKey>;

export const promptVersion = z.object({
  id,
  /** Counted from 1, for each prompt of a school. */
  number: z.int(),
  source: z.string(),
  createdAt: timestamp,
});
export type PromptVersion = z.infer<typeof promptVersion>;

const forAdmins = { owner: "strategy", roles: ["admin"] } as const;
const PROMPT = "/api/prompts/:language/:mode/:part";

export const listPrompts = operation({
  ...forAdmins,
  name: "list-prompts",
  summary: "List the prompts that a school may override, with the number of the version in force",
  route: { method: "GET", path: "/api/prompts" },
  input: nothing,
  output: z.object({ items: z.array(promptKey.extend({ published: z.int().optional() })), nextCursor: z.null() }),
});

export const getPrompt = operation({
  ...forAdmins,
  name: "get-prompt",
  summary: "Read a prompt as shipped, the values it may use, and the school's versions, latest first",
  route: { method: "GET", path: PROMPT },
  input: promptKey,
  output: z.object({
    shipped: z.string(),
    variables: z.array(z.string()),
    versions: z.array(promptVersion),
    publishedId: id.optional(),
  }),
});

export const savePromptVersion = operation({
  ...forAdmins,
  name: "save-prompt-version",
  summary: "Keep an edited prompt, unpublished. One that is broken or unsafe is refused, with the line",
  route: { method: "POST", path: `${PROMPT}/versions` },
  input: promptKey.extend({ source: z.string().max(MAX_PROMPT_LENGTH) }),
  output: promptVersion.extend({
    unused: z.array(z.string()).describe("Values that the shipped prompt gives the model"),
  }),
});

export const publishPrompt = operation({
  ...forAdmins,
  name: "publish-prompt",
  summary: "Put a version in force from the next turn. An earlier one rolls back, and null restores the shipped prompt",
  route: { method: "PUT", path: `${PROMPT}/published` },
  input: promptKey.extend({ versionId: id.nullable() }),
  output: nothing,
});

export const findPromptVersion = operation({
  owner: "strategy",
  roles: ["service"],
  name: "find-prompt-version",
  summary: "Say which prompt a version belongs to",
  input: z.object({ id }),
  output: promptKey,
});
