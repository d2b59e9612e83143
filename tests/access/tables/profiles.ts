import { newId } from "#service-kit";
import type { Table, World } from "../row.ts";

async function anEntry({ stack, school, pupil }: World) {
  const _id = newId();
  const entry = { _id, school: school.id, userId: pupil.id, noted: _id, removed: true };
  await stack.database("memory").collection("traits").insertOne(entry);
  return { userId: pupil.id, id: _id, value: "围棋" };
}

export default {
  "GET /api/pupils/:userId/profile": {
    allowed: ["pupil", "teacher", "guardian", "safeguarding", "admin"],
    input: ({ pupil }) => ({ userId: pupil.id }),
  },
  "PUT /api/pupils/:userId/profile/:id": { allowed: ["guardian", "admin"], input: anEntry },
  "DELETE /api/pupils/:userId/profile/:id": { allowed: ["guardian", "admin"], input: anEntry },
} satisfies Table;
