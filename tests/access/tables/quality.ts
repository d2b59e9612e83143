import { randomUUID } from "node:crypto";
import { vi } from "vitest";
import { getRun, startRun } from "#contracts/cases";
import { savePromptVersion } from "#contracts/prompts";
import { listTriage, rateReply, saveCase } from "#contracts/quality";
import { MEMBERS, type Table, type World } from "../row.ts";

async function aReply({ pupil }: World, text = "你好") {
  const chat = await pupil.startChat("maths");
  return { conversationId: chat.id, messageId: (await chat.say(text)).messageId };
}

async function anItem(world: World) {
  const text = randomUUID().replace(/[\d-]/g, (digit) => "ghijklmnopq"[Number(digit)] ?? "q");
  await world.pupil.call(rateReply, { ...(await aReply(world, text)), rating: "down" });
  const { items } = await world.admin.call(listTriage, {});
  return { id: items.find(({ question }) => question === text).id };
}

const draft = { mode: "maths", say: ["你好"], answer: "你好", expect: { points: [["你"]] } };
const aCase = async (world: World) => ({
  id: (await world.admin.call(saveCase, { ...(await anItem(world)), ...draft })).id,
});

async function aFinishedRun(world: World) {
  await aCase(world);
  const run = await vi.waitFor(() => world.admin.call(startRun, {}), 60_000);
  await vi.waitUntil(async () => (await world.admin.call(getRun, run)).status === "done", 60_000);
  return run;
}

const prompt = { language: "en", mode: "code", part: "system" };
const edited = { ...prompt, source: "HOME {{ statement }}" };
const allowed = ["admin"] as const;
const REPLY = "/api/conversations/:conversationId/replies/:messageId";
const PROMPT = "/api/prompts/:language/:mode/:part";

export default {
  [`PUT ${REPLY}/rating`]: { allowed: ["pupil"], input: async (world) => ({ ...(await aReply(world)), rating: "up" }) },
  [`PUT ${REPLY}/wait`]: {
    allowed: ["pupil"],
    input: async (world) => ({ ...(await aReply(world)), firstTextMs: 1, finishedMs: 2 }),
  },
  [`GET ${REPLY}/timeline`]: { allowed: ["teacher", "admin", "safeguarding"], input: (world) => aReply(world) },
  "GET /api/ratings": {
    allowed: MEMBERS,
    otherSchool: "their own",
    input: async (world) => ({ conversationId: (await aReply(world)).conversationId }),
  },

  "GET /api/quality/items/:id": { allowed, input: anItem },
  "GET /api/quality/items": { allowed },
  "PUT /api/quality/items/:id/case": { allowed, input: async (world) => ({ ...(await anItem(world)), ...draft }) },
  "PUT /api/quality/items/:id/status": {
    allowed,
    input: async (world) => ({ ...(await anItem(world)), status: "dismissed" }),
  },
  "GET /api/quality/cases": { allowed },
  "POST /api/quality/cases/:id/run": { allowed, input: aCase },
  "DELETE /api/quality/cases/:id": { allowed, input: aCase },
  "POST /api/quality/trials": { allowed, input: () => ({ mode: "maths", say: ["你好"] }) },
  "GET /api/quality/runs/:id": { allowed, input: aFinishedRun },
  "POST /api/quality/runs": {
    allowed,
    input: async ({ admin }) => ({ promptVersionId: (await admin.call(savePromptVersion, edited)).id }),
  },

  "GET /api/prompts": { allowed },
  [`POST ${PROMPT}/versions`]: { allowed, input: () => ({ ...prompt, source: "{{ statement }}" }) },
  [`GET ${PROMPT}`]: { allowed, input: () => prompt },
  [`PUT ${PROMPT}/published`]: {
    allowed,
    input: async ({ admin }) => ({ ...prompt, versionId: (await admin.call(savePromptVersion, edited)).id }),
  },
} satisfies Table;
