import { randomUUID } from "node:crypto";
import { addConnector } from "#contracts/connectors";
import { callTool } from "#contracts/tools";
import { MEMBERS, type Table, type World } from "../row.ts";

const definition = ({ receiverUrl }: World) =>
  ({
    ...{ name: `t_${randomUUID().slice(0, 8)}`, title: "HOME timetable", description: "HOME" },
    ...{ method: "GET", url: receiverUrl, changes: false },
  }) as const;
const aConnector = async (world: World) => ({
  ...definition(world),
  ...(await world.admin.call(addConnector, definition(world))),
});

async function aCall({ stack, school, teacher }: World) {
  const asking = { userId: teacher.id, language: "zh", conversationId: "none", turn: 1 } as const;
  const { id } = await stack.kit
    .asService(school.id)
    .call(callTool, { ...asking, tool: "current_time", arguments: "" });
  return { id };
}

const allowed = ["admin"] as const;

export default {
  "GET /api/tools": { allowed },
  "PUT /api/tools/:name/roles": { allowed, input: () => ({ name: "draft_code_exercise", roles: ["teacher"] }) },
  "GET /api/tool-calls": { allowed },
  "GET /api/tool-calls/:id": { allowed: ["teacher"], input: aCall },
  "GET /api/cluster-viewers": { allowed: ["operator"] },
  "PUT /api/cluster-viewers/:school": {
    allowed: ["operator"],
    input: ({ school }) => ({ school: school.id, allowed: false }),
  },

  "GET /api/connectors": { allowed },
  "POST /api/connectors": { allowed, input: (world) => ({ ...definition(world), title: "t", description: "d" }) },
  "PUT /api/connectors/:id": { allowed, input: aConnector },
  "DELETE /api/connectors/:id": { allowed, input: aConnector },
  "POST /api/connectors/:id/test": { allowed, input: aConnector },

  "GET /api/me/qq": { allowed: MEMBERS },
  "DELETE /api/me/qq": { allowed: MEMBERS },
  // QQ is off.
  "POST /api/me/qq/code": { allowed: MEMBERS, status: 409 },
} satisfies Table;
