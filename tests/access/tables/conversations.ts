import { MEMBERS, type Table, type World } from "../row.ts";

const aConversation = async ({ pupil }: World) => ({ id: (await pupil.startChat("maths")).id });

export default {
  "POST /api/conversations": { allowed: MEMBERS, input: () => ({ mode: "maths" }) },
  "GET /api/conversations": {
    allowed: ["pupil", "teacher", "guardian", "safeguarding", "admin"],
    input: ({ pupil }) => ({ userId: pupil.id }),
  },
  "GET /api/conversations/:id": {
    allowed: ["pupil", "teacher", "guardian", "safeguarding", "admin"],
    input: aConversation,
  },
  "DELETE /api/conversations/:id": { allowed: ["pupil"], input: aConversation },
  "POST /api/conversations/:id/end": { allowed: ["pupil"], input: aConversation },
  "POST /api/conversations/:conversationId/messages": {
    allowed: ["pupil"],
    input: async (world) => ({ conversationId: (await aConversation(world)).id, id: "1", text: "你好" }),
  },
  "GET /api/conversations/:conversationId/events": {
    allowed: ["pupil"],
    input: async (world) => ({ conversationId: (await aConversation(world)).id }),
  },
} satisfies Table;
