import { type Table, TEACHERS } from "../row.ts";

const allowed = ["admin", "researcher", ...TEACHERS] as const;

export default {
  "POST /api/checks/answer": { allowed, input: () => ({ expected: "2", given: "2" }) },
  "POST /api/checks/steps": { allowed, input: () => ({ steps: ["2x=4", "x=2"] }) },
  "POST /api/checks/leak": { allowed, input: () => ({ problem: "1+1", answer: "2", history: [], reply: "想一想" }) },
} satisfies Table;
