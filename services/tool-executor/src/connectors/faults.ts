import { uniq } from "es-toolkit";
import type { ConnectorDefinition } from "#contracts/connectors";
import { isListed } from "#outbound";
import { looseName } from "../tools/arguments.ts";
import { builtIns } from "../tools/built-in/catalogue.ts";
import { placeholdersIn } from "./request.ts";

/** The assistant's word for "no more tools". */
const RESERVED = "answer";

/** Why a connector cannot be saved, if there is a reason. */
export function faultIn(definition: ConnectorDefinition, origins: string[]): string | undefined {
  const { name, url, method, authentication, parameters, changes } = definition;
  if (!isListed(origins, url)) {
    return "url: its origin must be in the operator's QIFA_CONNECTOR_ORIGINS, with no user or password.";
  }
  if (name === RESERVED || builtIns.some((tool) => tool.name === name)) return "name: a built-in tool has it.";
  if (uniq(parameters.map((one) => looseName(one.name))).length < parameters.length) {
    return "parameters: two have the same name.";
  }
  const unfilled = placeholdersIn(url).find((place) => !parameters.some((one) => one.name === place && one.required));
  if (unfilled) return `url: {${unfilled}} must be a required parameter.`;
  if (["header", "query"].includes(authentication.kind) && !authentication.name) {
    return "authentication.name: say which header or parameter carries the secret.";
  }
  // Some systems search by POST, but these three always change something.
  if (!changes && method !== "GET" && method !== "POST") return `changes: a ${method} always needs confirmation.`;
  return undefined;
}
