import { uniq } from "es-toolkit";
import { QifaError } from "#contracts";
import {
  addConnector,
  type ConnectorDefinition,
  listConnectors,
  removeConnector,
  replaceConnector,
  testConnector,
} from "#contracts/connectors";
import { recordAudit } from "#contracts/identity";
import { type Context, isDuplicateKey, newId } from "#service-kit";
import { begin } from "../tools/calls.ts";
import type { Store, StoredConnector } from "../tools/store.ts";
import { faultIn } from "./faults.ts";
import { seal } from "./secrets.ts";
import { connectorTool } from "./tool.ts";

const MAX_CONNECTORS = 30;

function ifNameTaken(error: unknown): never {
  throw isDuplicateKey(error) ? new QifaError("conflict", "name: another connector has it.") : error;
}

const log = (context: Context, action: string, resourceId: string) =>
  context.call(recordAudit, { actorId: context.user.userId, action, resourceId });

export function serveConnectors(store: Store): void {
  const { kit, connectors } = store;
  const { QIFA_CONNECTOR_ORIGINS: allowedOrigins, QIFA_SECRETS_KEY: key } = kit.settings;

  async function find(id: string, { school }: Context): Promise<StoredConnector> {
    const found = await connectors.findOne({ _id: id, school });
    if (!found) throw new QifaError("not_found", "There is no such connector.");
    return found;
  }

  function check(definition: ConnectorDefinition) {
    const fault = faultIn(definition, allowedOrigins);
    if (fault) throw new QifaError("invalid_input", fault);
  }

  function sealed(id: string, { authentication }: ConnectorDefinition, secret?: string, kept?: string) {
    if (authentication.kind === "none") return undefined;
    if (!secret && kept) return kept;
    if (!secret) throw new QifaError("invalid_input", "secret: this address and authentication need it entered.");
    if (!key) throw new QifaError("unavailable", "Secrets cannot be stored until the operator sets QIFA_SECRETS_KEY.");
    return seal(secret, key, id);
  }

  kit.serve(listConnectors, async (_, { school }) => {
    const found = await connectors.find({ school }).sort({ _id: 1 }).toArray();
    return {
      items: found.map(({ _id, definition }) => ({ ...definition, id: _id })),
      nextCursor: null,
      allowedOrigins,
    };
  });

  kit.serve(addConnector, async ({ secret, roles, ...definition }, context) => {
    const [id, { school }] = [newId(), context];
    check(definition);
    const sealedSecret = sealed(id, definition, secret);
    if ((await connectors.countDocuments({ school })) >= MAX_CONNECTORS) {
      throw new QifaError("conflict", `A school has at most ${MAX_CONNECTORS} connectors.`);
    }
    await connectors
      .insertOne({ _id: id, school, definition, roles: uniq(roles), sealedSecret, revision: 1 })
      .catch(ifNameTaken);
    await log(context, "connector.add", id);
    return { id };
  });

  kit.serve(replaceConnector, async ({ id, secret, ...definition }, context) => {
    const old = await find(id, context);
    check(definition);
    // Otherwise an admin who never knew the secret could have it sent to another host.
    const holderOf = ({ url, authentication }: ConnectorDefinition) => `${new URL(url).origin} ${authentication.kind}`;
    const kept = holderOf(definition) === holderOf(old.definition) ? old.sealedSecret : undefined;
    const sealedSecret = sealed(id, definition, secret, kept) ?? "";
    await connectors
      .updateOne({ _id: id }, { $set: { definition, sealedSecret }, $inc: { revision: 1 } })
      .catch(ifNameTaken);
    return log(context, "connector.update", id);
  });

  kit.serve(removeConnector, async ({ id }, context) => {
    await connectors.deleteOne({ _id: (await find(id, context))._id });
    return log(context, "connector.remove", id);
  });

  kit.serve(testConnector, async ({ id, arguments: values, confirmed }, context) => {
    const tool = connectorTool(await find(id, context), kit.settings);
    if (tool.changes && !confirmed) {
      throw new QifaError("invalid_input", "confirmed: a test of this connector makes a real change.");
    }
    return begin(store, tool, { context, written: JSON.stringify(values) });
  });
}
