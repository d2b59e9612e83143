import { QifaError } from "#contracts";
import { followResearchInBatches } from "#contracts/research";
import type { Kit } from "#service-kit";
import { reportJson } from "../report-json.ts";
import type { Delivery } from "./pages.ts";
import type { Subscribe } from "./subscribe.ts";

function jsonOf(delivery: Delivery<"json">): string {
  if (delivery.kind === "report") return reportJson(delivery.whose, delivery.body).toString();
  return JSON.stringify(delivery.kind === "retraction" ? delivery.retraction : {});
}

export function serveEvents(kit: Kit, subscribe: Subscribe): void {
  kit.serveStream(followResearchInBatches, async function* ({ lastEventId, ...asked }, context, signal) {
    const { caller, credentialDigest } = context;
    if (caller.kind !== "anonymous")
      throw new QifaError("forbidden", "This stream takes a study's key, not a sign-in.");
    if (!credentialDigest)
      throw new QifaError("unauthenticated", "Send a study's key as `Authorization: Bearer <key>`.");

    const subscription = { ...asked, cursor: lastEventId ?? asked.cursor };
    for await (const deliveries of subscribe({ digest: credentialDigest }, subscription, "json", signal)) {
      yield { batch: deliveries.map((each) => ({ event: each.kind, id: String(each.cursor), json: jsonOf(each) })) };
    }
  });
}
