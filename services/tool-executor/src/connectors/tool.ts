import { z } from "zod";
import type { ConnectorParameter } from "#contracts/connectors";
import { staffRole, type View } from "#contracts/tools";
import { cut } from "../tools/outcome.ts";
import type { StoredConnector } from "../tools/store.ts";
import { Setback, say, type Tool } from "../tools/tool.ts";
import { failureIn, jsonIn, tablesOf } from "./answer.ts";
import { requestFor } from "./request.ts";
import { unseal, withoutSecret } from "./secrets.ts";
import { send } from "./send.ts";
import type { ConnectorSettings } from "./settings.ts";

const TYPES = { string: z.string(), integer: z.int(), number: z.number(), boolean: z.boolean() };

function fieldOf({ name, type, description, required, choices }: ConnectorParameter): [string, z.ZodType] {
  const field = choices.length > 0 ? z.enum(choices) : TYPES[type];
  return [name, (required ? field : field.optional()).describe(description)];
}

export function connectorTool(connector: StoredConnector, settings: ConnectorSettings): Tool {
  const { _id: id, definition, roles, revision, sealedSecret } = connector;
  const { name, title, description, changes } = definition;
  return {
    ...{ name, title, description, changes, roles, possibleRoles: staffRole.options, connector: { id, revision } },
    parameters: z.object(Object.fromEntries(definition.parameters.map(fieldOf))),

    async run(values, context, signal) {
      const words = (key: string, more = {}) => say(context, `connector.${key}`, { title, ...more });
      const secret = sealedSecret && unseal(sealedSecret, settings.QIFA_SECRETS_KEY ?? "", id);
      if (sealedSecret && !secret) throw new Setback("failed", words("secret-lost"));
      const request = requestFor(definition, values, secret);
      if (!request) throw new Setback("invalid", words("dots"));

      const answer = await send(request, settings.QIFA_CONNECTOR_ORIGINS, signal);
      const inDoubt = () => new Setback("unknown", say(context, "unknown"));
      if ("problem" in answer)
        throw changes && answer.delivered ? inDoubt() : new Setback("failed", words(answer.problem));

      const json = jsonIn(answer.text);
      const failure = failureIn(definition, answer.status, json);
      // A proxy's error says nothing of what the system behind it did.
      if (failure && !failure.message && changes && [502, 504].includes(answer.status)) throw inDoubt();
      if (failure) throw new Setback("failed", failure.message ?? words("refused", failure));

      // Written out again, so that Chinese is not spent as \u escapes, and no escape hides the secret.
      const text = withoutSecret(json === undefined ? answer.text.trim() : JSON.stringify(json), secret);
      const kept = cut(text, context.language);
      const tables = tablesOf(jsonIn(kept), title);
      const quoted: View[] = kept && kept !== "{}" ? [{ kind: "quotation", title, text: kept }] : [];
      const views = tables.length > 0 ? tables : quoted;
      return { summary: words(changes ? "done" : "answered"), text, views, quotesOthers: true };
    },
  };
}
