import { QifaError } from "#contracts";
import type { Report } from "#contracts/reports";
import { followResearch } from "#contracts/research";
import type { Kit } from "#service-kit";
import type { Subscribe } from "./subscribe.ts";

export function serveEvents(kit: Kit, subscribe: Subscribe): void {
  kit.serveStream(followResearch, async function* ({ lastEventId, ...asked }, { caller, credentialDigest }, signal) {
    if (caller.kind !== "anonymous")
      throw new QifaError("forbidden", "This stream takes a study's key, not a sign-in.");
    if (!credentialDigest)
      throw new QifaError("unauthenticated", "Send a study's key as `Authorization: Bearer <key>`.");

    const subscription = { ...asked, cursor: lastEventId ?? asked.cursor };
    for await (const delivery of subscribe({ digest: credentialDigest }, subscription, "json", signal)) {
      const id = String(delivery.cursor);
      if (delivery.kind === "caught-up") yield { event: delivery.kind, id, data: {} };
      else if (delivery.kind === "retraction") yield { event: delivery.kind, id, data: delivery.retraction };
      else
        yield {
          event: delivery.kind,
          id,
          data: { ...delivery.whose, ...(JSON.parse(delivery.body.toString("utf8")) as Report) },
        };
    }
  });
}
