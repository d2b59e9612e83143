import { difference, pick, uniq } from "es-toolkit";
import { QifaError } from "#contracts";
import { recordAudit } from "#contracts/identity";
import { getSchool } from "#contracts/schools";
import { listClusterViewers, listTools, setClusterViewer, setToolRoles } from "#contracts/tools";
import type { Store } from "./store.ts";
import { schoolTools } from "./toolbox.ts";

export function serveSwitches(store: Store): void {
  const { kit, switches, connectors } = store;

  kit.serve(listTools, async (_, { school, language }) => ({
    items: (await schoolTools(store, school, language)).map((tool) => ({
      ...pick(tool, ["name", "title", "description", "changes", "roles", "possibleRoles"]),
      connectorId: tool.connector?.id,
    })),
    nextCursor: null,
  }));

  kit.serve(setToolRoles, async (input, context) => {
    const { school, userId } = context.user;
    const tool = (await schoolTools(store, school, context.language)).find(({ name }) => name === input.name);
    if (!tool) throw new QifaError("not_found", "There is no such tool.");
    const roles = uniq(input.roles);
    if (difference(roles, tool.possibleRoles).length > 0) {
      throw new QifaError("invalid_input", `roles: this tool is only for ${tool.possibleRoles.join(", ")}`);
    }
    if (tool.connector) await connectors.updateOne({ _id: tool.connector.id }, { $set: { roles } });
    else await switches.updateOne({ _id: school }, { $set: { [`roles.${tool.name}`]: roles } }, { upsert: true });
    return context.call(recordAudit, { actorId: userId, action: "tool.switch", resourceId: tool.name });
  });

  kit.serve(listClusterViewers, async () => ({ schools: await switches.distinct("_id", { viewsCluster: true }) }));

  kit.serve(setClusterViewer, async ({ school, allowed }) => {
    await kit.asService(school).call(getSchool, {});
    await switches.updateOne({ _id: school }, { $set: { viewsCluster: allowed } }, { upsert: true });
    return {};
  });
}
