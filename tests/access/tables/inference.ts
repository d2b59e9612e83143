import { EVERYONE, type Table } from "../row.ts";

export default {
  "GET /api/model": { allowed: EVERYONE },
  "GET /api/inference/usage": { allowed: ["operator", "admin"] },
  "GET /api/inference/replicas": { allowed: ["operator"] },
  "PUT /api/inference/limits/:school": {
    allowed: ["operator"],
    input: ({ school }) => ({ school: school.id, weight: 1 }),
  },
} satisfies Table;
