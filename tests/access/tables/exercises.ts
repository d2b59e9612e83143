import { createExercise } from "#contracts/classroom";
import { MEMBERS, type Table, TEACHERS } from "../row.ts";

const exercise = { mode: "maths", statement: "HOME 1+1=?", answer: "2" } as const;

export default {
  "POST /api/exercises": { allowed: ["admin", ...TEACHERS], input: () => ({ ...exercise, statement: "2+0=?" }) },
  "GET /api/exercises": { allowed: MEMBERS },
  "GET /api/exercises/:id": { allowed: MEMBERS, input: ({ admin }) => admin.call(createExercise, exercise) },
} satisfies Table;
