import { defineService } from "#service-kit";
import { serveCoding } from "./coding/coding.ts";
import { settings } from "./config.ts";
import { serveCohort } from "./console/cohort.ts";
import { serveConcepts } from "./console/concepts.ts";
import { serveExports } from "./console/export.ts";
import { serveReading } from "./console/read.ts";
import { followConsent } from "./feed/consent.ts";
import { Feed } from "./feed/feed.ts";
import { serveEvents } from "./feed/sse.ts";
import { subscriptions } from "./feed/subscribe.ts";
import { personalData } from "./personal-data.ts";
import { migrations, openStore } from "./store.ts";
import { startWriting } from "./writing/triggers.ts";

export default defineService({
  name: "report",
  settings,
  migrations,
  async start(kit) {
    const store = openStore(kit.db);
    const reporter = { ...kit, ...store, feed: new Feed(kit, store) };
    await kit.personalData(personalData(reporter));
    await startWriting(reporter);
    await followConsent(reporter);

    serveReading(reporter);
    serveConcepts(reporter);
    serveCohort(reporter);
    serveExports(reporter);
    serveCoding(reporter);

    const subscribe = subscriptions(reporter);
    serveEvents(reporter, subscribe);
    if (kit.settings.QIFA_GRPC_PORT) await (await import("./grpc/server.ts")).openGrpc(kit, subscribe);
  },
});
