import { createStudy } from "#contracts/research";
import { reported } from "#eval/research/dialogue";
import type { Table, World } from "../row.ts";

async function newReport({ school, pupil }: World) {
  const chat = await pupil.startChat("maths");
  await chat.say("HOME 这道题怎么开始？");
  return { id: (await reported(school, pupil, chat.id)).id };
}

let sharedReport: ReturnType<typeof newReport>;
const aReport = (world: World) => (sharedReport ??= newReport(world));
const aStudy = ({ researcher }: World) => researcher.call(createStudy, { name: "HOME study", purpose: "HOME" });

const STAFF = ["teacher", "otherTeacher", "researcher", "safeguarding", "admin"] as const;
const OF_PUPIL = ["teacher", "researcher", "safeguarding", "admin"] as const;

export default {
  "GET /api/reports": {
    allowed: [...STAFF, "guardian", "otherGuardian"],
    input: (world) => aReport(world).then(() => ({})),
  },
  "GET /api/reports/:id": { allowed: [...OF_PUPIL, "guardian"], input: aReport },
  "POST /api/reports/:id/versions": { allowed: OF_PUPIL, input: aReport },
  // A researcher knows a pupil only by pseudonym.
  "GET /api/pupils/:pupilId/concepts": {
    allowed: ["teacher", "guardian", "safeguarding", "admin"],
    input: ({ pupil }) => ({ pupilId: pupil.id }),
  },
  "GET /api/cohort": { allowed: STAFF },
  "GET /api/exports/:file": { allowed: STAFF, input: () => ({ file: "turns.csv" }) },

  "POST /api/studies": { allowed: ["researcher"], input: () => ({ name: "Fairness", purpose: "Fairness" }) },
  "GET /api/studies": { allowed: ["researcher", "admin"], input: (world) => aStudy(world).then(() => ({})) },
  "POST /api/studies/:id/schools": {
    allowed: ["researcher"],
    input: async (world) => ({ ...(await aStudy(world)), slug: world.school.slug }),
  },
  "PUT /api/studies/:id/grant": {
    allowed: ["admin"],
    input: async (world) => ({ ...(await aStudy(world)), granted: true }),
  },
  "POST /api/studies/:id/key": { allowed: ["researcher"], input: aStudy },
  "DELETE /api/studies/:id/key": { allowed: ["researcher", "admin"], input: aStudy },
  // Only a study's key opens it, and no sign-in.
  "GET /api/research/events": { allowed: [] },

  "GET /api/coding/next": { allowed: ["researcher"], input: () => ({ mode: "maths" }) },
  "POST /api/reports/:id/codes": {
    allowed: ["researcher"],
    input: async (world) => ({ ...(await newReport(world)), codes: [{ turn: 1, code: "none" }] }),
  },
  "GET /api/coding/agreement": { allowed: ["researcher"] },
} satisfies Table;
