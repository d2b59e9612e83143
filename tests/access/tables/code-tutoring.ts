import { createExercise } from "#contracts/classroom";
import { MEMBERS, type Table } from "../row.ts";

const tests = [{ stdin: "", stdout: "1" }];

export default {
  "POST /api/exercises/:id/tests": {
    allowed: MEMBERS,
    async input({ admin }) {
      const { id } = await admin.call(createExercise, {
        mode: "code",
        statement: "Print 1",
        language: "python",
        tests,
      });
      return { id, source: "print(1)" };
    },
  },
} satisfies Table;
