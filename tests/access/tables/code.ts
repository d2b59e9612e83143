import { createExercise } from "#contracts/classroom";
import { MEMBERS, type Table, TEACHERS } from "../row.ts";

const program = { language: "python", source: "print(1)" };

export default {
  "POST /api/runs": { allowed: MEMBERS, input: () => program },
  "POST /api/checks/code": {
    allowed: ["admin", "researcher", ...TEACHERS],
    input: () => ({ ...program, tests: [{ stdin: "", stdout: "1" }] }),
  },
  "POST /api/exercises/:id/tests": {
    allowed: MEMBERS,
    async input({ admin }) {
      const tests = [{ stdin: "", stdout: "1" }];
      return {
        ...program,
        ...(await admin.call(createExercise, { mode: "code", statement: "输出 1", language: "python", tests })),
      };
    },
  },
  "GET /api/sandbox": { allowed: [...MEMBERS, "operator"] },
} satisfies Table;
