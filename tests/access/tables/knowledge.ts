import { addDocument, listPassages } from "#contracts/knowledge";
import { MEMBERS, type Table, TEACHERS, type World } from "../row.ts";

const content = { title: "HOME 班规", text: "HOME 值日生每天擦黑板。" };
const ofClass = ({ teacher, classId }: World) => teacher.call(addDocument, { ...content, classId });
const STAFF = ["admin", ...TEACHERS] as const;
const ITS_STAFF = ["admin", "teacher"] as const;

export default {
  "POST /api/documents": { allowed: STAFF, input: () => ({ title: "校历", text: "九月一日开学。" }) },
  "GET /api/documents": { allowed: STAFF },
  "GET /api/documents/:id": { allowed: ITS_STAFF, input: ofClass },
  "PUT /api/documents/:id": { allowed: ITS_STAFF, input: async (world) => ({ ...(await ofClass(world)), ...content }) },
  "PATCH /api/documents/:id": { allowed: ITS_STAFF, input: ofClass },
  "DELETE /api/documents/:id": { allowed: ITS_STAFF, input: ofClass },
  "GET /api/documents/:id/passages": { allowed: ITS_STAFF, input: ofClass },
  "GET /api/passages/:id": {
    allowed: [...ITS_STAFF, "pupil", "guardian"],
    input: async (world) => ({ id: (await world.teacher.call(listPassages, await ofClass(world))).items[0]?.id }),
  },
  "POST /api/search": { allowed: MEMBERS, input: () => ({ query: "值日生每天做什么？" }) },
} satisfies Table;
