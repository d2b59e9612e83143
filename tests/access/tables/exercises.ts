import { createExercise } from "#contracts/classroom";
import { MEMBERS, type Table, TEACHERS } from "../row.ts";

const exercise = { mode: "maths", statement: "HOME 1+1=?", answer: "2" } as const;
const unmarked = { ...exercise, statement: "2+0=?" };
const staff = ["admin", ...TEACHERS] as const;

export default {
  "POST /api/exercises": { allowed: staff, input: () => unmarked },
  "POST /api/exercise-sets": { allowed: staff, input: () => ({ exercises: [unmarked] }) },
  "POST /api/checks/exercise": { allowed: staff, input: () => ({ exercise: unmarked }) },
  "POST /api/worksheets": { allowed: staff, input: () => ({ text: "1. 2+0=?" }) },
  "GET /api/knowledge-points": { allowed: MEMBERS },
  "GET /api/exercises": { allowed: MEMBERS },
  "GET /api/exercises/:id": {
    allowed: [...staff, "safeguarding", "pupil", "guardian"],
    input: ({ admin, classId }) => admin.call(createExercise, { ...exercise, classIds: [classId] }),
  },
  "GET /api/exercises/:id/key": { allowed: staff, input: ({ admin }) => admin.call(createExercise, exercise) },
  "PUT /api/exercises/:id": {
    allowed: ["admin", "teacher"],
    input: async ({ teacher }) => ({ id: (await teacher.call(createExercise, exercise)).id, exercise }),
  },
  "DELETE /api/exercises/:id": {
    allowed: ["admin", "teacher"],
    input: ({ teacher }) => teacher.call(createExercise, exercise),
  },
} satisfies Table;
