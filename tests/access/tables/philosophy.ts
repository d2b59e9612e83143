import { MEMBERS, type Table, TEACHERS } from "../row.ts";

export default {
  "GET /api/themes": { allowed: MEMBERS },
  "GET /api/me/talk-time": { allowed: MEMBERS },
  "GET /api/talk-periods": { allowed: [...TEACHERS, "guardian", "otherGuardian", "admin"] },
  "POST /api/talk-periods": {
    allowed: ["teacher", "guardian", "admin"],
    input: ({ pupil }) => ({ pupilId: pupil.id }),
  },
  "DELETE /api/talk-periods/:id": { allowed: ["teacher", "admin"], input: ({ classId }) => ({ id: classId }) },
} satisfies Table;
