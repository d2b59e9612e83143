import { randomUUID } from "node:crypto";
import { createClass } from "#contracts/people";
import { type Table, TEACHERS, type World } from "../row.ts";

const thePupil = ({ pupil }: World) => ({ id: pupil.id });
const aNewPupil = async ({ newPupil }: World) => ({ id: (await newPupil()).id });
const theClass = ({ classId }: World) => ({ id: classId });
const roster = () => ({ file: new File(["学号,姓名,班级\n1,甲,1班"], "roster.csv"), dryRun: true });

export default {
  "POST /api/users": { allowed: ["admin"], input: () => ({ username: randomUUID(), name: "新", role: "teacher" }) },
  "GET /api/users": { allowed: ["admin", "safeguarding", ...TEACHERS, "guardian", "otherGuardian"] },
  "GET /api/me/children": { allowed: ["guardian", "otherGuardian"] },
  "GET /api/users/:id": { allowed: ["admin", "safeguarding", "teacher", "guardian"], input: thePupil },
  "PATCH /api/users/:id": { allowed: ["admin"], input: thePupil },
  "POST /api/users/:id/reset": { allowed: ["admin", "teacher"], input: aNewPupil },
  "POST /api/cards": { allowed: ["admin", "teacher"], input: ({ pupil }) => ({ pupilIds: [pupil.id] }) },
  "POST /api/codes": {
    allowed: ["admin", "teacher"],
    input: async (world) => ({ pupilIds: [(await aNewPupil(world)).id] }),
  },
  "DELETE /api/users/:id/card": { allowed: ["admin", "teacher"], input: thePupil },

  "GET /api/classes": { allowed: ["admin", "safeguarding", ...TEACHERS] },
  "POST /api/classes": {
    allowed: ["admin"],
    input: ({ teacher }) => ({ name: randomUUID(), teacherIds: [teacher.id] }),
  },
  "PATCH /api/classes/:id": { allowed: ["admin"], input: theClass },
  "DELETE /api/classes/:id": {
    allowed: ["admin"],
    input: ({ admin }) => admin.call(createClass, { name: randomUUID() }),
  },
  "POST /api/classes/:id/guardians": { allowed: ["admin"], input: theClass },
  "GET /api/promotion": { allowed: ["admin"] },
  "POST /api/promotion": {
    allowed: ["admin"],
    input: ({ classId }) => ({ classes: [{ id: classId, from: "HOME A", to: "HOME A" }] }),
  },
  "POST /api/rosters": { allowed: ["admin"], input: roster },
  "GET /api/rosters/current": { allowed: ["admin"] },

  "POST /api/consents": {
    allowed: ["admin", "guardian"],
    input: ({ pupil }) => ({ pupilIds: [pupil.id], purpose: "tutor", given: true }),
  },
  "GET /api/users/:id/export": { allowed: ["admin", "guardian"], input: thePupil },
  "DELETE /api/users/:id": { allowed: ["admin", "guardian"], input: aNewPupil },
  "GET /api/erasures": { allowed: ["admin", "guardian", "otherGuardian"] },
  "GET /api/audit": { allowed: ["admin"] },
} satisfies Table;
