import { messageReceived } from "#contracts/events";
import * as incidents from "#contracts/incidents";
import { checkReply, checkRisk, screenByRules, screenOtherText } from "#contracts/safety";
import { defineService } from "#service-kit";
import { settings } from "./config.ts";
import { act } from "./incidents/act.ts";
import { listNotices, listWithheld } from "./incidents/guardians.ts";
import { followChanges } from "./incidents/live.ts";
import { measureIncidents } from "./incidents/metrics.ts";
import { passOnOverdue } from "./incidents/pass-on.ts";
import { personalData } from "./incidents/personal-data.ts";
import { get, list } from "./incidents/read.ts";
import { objectionTo } from "./replies/objection.ts";
import { findRisks } from "./rules/screen.ts";
import { check, screenOther } from "./screening/other-texts.ts";
import { rescreening } from "./screening/rescreen.ts";
import { screenTurn } from "./screening/screen-turn.ts";
import { migrations, openStore } from "./store.ts";
import { deliverAlerts } from "./webhooks/deliver.ts";
import * as webhooks from "./webhooks/manage.ts";

export default defineService({
  name: "safety",
  settings,
  migrations,
  async start(kit) {
    const store = openStore(kit);

    kit.serve(screenByRules, ({ text }) => ({ level: findRisks(text)[0]?.level ?? "normal" }) as const);
    kit.serve(screenOtherText, screenOther(store));
    kit.serve(checkRisk, check);
    kit.serve(checkReply, ({ sentence, shown }) => ({ objection: objectionTo(sentence, shown) }));

    kit.serve(incidents.listIncidents, list(store));
    kit.serve(incidents.getIncident, get(store));
    kit.serveStream(incidents.followIncidents, (_, context, signal) => followChanges(store, context, signal));
    kit.serve(incidents.acknowledgeIncident, (input, context) => act(store, "acknowledged", input, context));
    kit.serve(incidents.noteIncident, (input, context) => act(store, "noted", input, context));
    kit.serve(incidents.closeIncident, (input, context) => act(store, "closed", input, context));
    kit.serve(incidents.decideGuardianNotice, (input, context) =>
      act(store, input.show ? "guardian-shown" : "guardian-withheld", input, context),
    );
    kit.serve(incidents.listGuardianNotices, listNotices(store));
    kit.serve(incidents.withheldConversations, listWithheld(store));

    kit.serve(incidents.addWebhook, webhooks.add(store));
    kit.serve(incidents.listWebhooks, webhooks.list(store));
    kit.serve(incidents.removeWebhook, webhooks.remove(store));

    await kit.personalData(personalData(store));
    await kit.on(messageReceived, ({ key, data }, context) =>
      screenTurn(store, { conversationId: key, turn: data.turn }, context),
    );

    kit.onStopped(measureIncidents(store));
    kit.every("screening again what only the rules saw", 3_000, rescreening(store));
    kit.every("passing on unacknowledged incidents", 1_000, () => passOnOverdue(store, new Date()));
    kit.every("delivering alerts", 500, () => deliverAlerts(store, new Date()));
  },
});
