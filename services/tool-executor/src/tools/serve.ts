import { callTool, decideToolCall, offerTools, suggestToolCall } from "#contracts/tools";
import type { Kit } from "#service-kit";
import { serveConnectors } from "../connectors/manage.ts";
import type { ConnectorSettings } from "../connectors/settings.ts";
import { serveAudit } from "./audit.ts";
import { call } from "./calls.ts";
import { closeAbandoned, decide } from "./confirmation.ts";
import { suggest } from "./names/suggest.ts";
import { openStore } from "./store.ts";
import { serveSwitches } from "./switches.ts";
import { offer, toolboxOf } from "./toolbox.ts";

const SWEEP_MS = 60_000;

export async function serveTools(kit: Kit<ConnectorSettings>): Promise<void> {
  const store = openStore(kit);
  kit.serve(offerTools, async (user, context) => ({ tools: (await toolboxOf(store, user, context)).tools.map(offer) }));
  kit.serve(suggestToolCall, async (input, context) => suggest(input, await toolboxOf(store, input, context)));
  kit.serve(callTool, call(store));
  kit.serve(decideToolCall, decide(store));
  kit.every("closing abandoned tool calls", SWEEP_MS, () => closeAbandoned(store));
  serveSwitches(store);
  serveConnectors(store);
  await serveAudit(store);
}
