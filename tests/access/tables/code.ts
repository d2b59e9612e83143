import { MEMBERS, type Table, TEACHERS } from "../row.ts";

const program = { language: "python", source: "print(1)" };

export default {
  "POST /api/runs": { allowed: MEMBERS, input: () => program },
  "POST /api/checks/code": {
    allowed: ["admin", "researcher", ...TEACHERS],
    input: () => ({ ...program, tests: [{ stdin: "", stdout: "1" }] }),
  },
  "GET /api/sandbox": { allowed: [...MEMBERS, "operator"] },
} satisfies Table;
