import * as conversation from "#contracts/conversation";
import { conversationEnded } from "#contracts/events";
import { getTalkTime } from "#contracts/philosophy";
import * as record from "#contracts/record";
import { recall } from "#contracts/remembering";
import { defineService } from "#service-kit";
import { settings } from "./config.ts";
import { ownConversation } from "./conversations/access.ts";
import { digest, digestOverdue, forget } from "./conversations/digest.ts";
import { end, endedBetween, endIdle } from "./conversations/end.ts";
import { personalData } from "./conversations/personal-data.ts";
import { get, list } from "./conversations/read.ts";
import { start } from "./conversations/start.ts";
import { servePeriods } from "./periods/periods.ts";
import { talkTimeOf } from "./periods/talk-time.ts";
import { serveProfileReview } from "./profile/review.ts";
import { Pasts } from "./recall/pasts.ts";
import { remember } from "./recall/recall.ts";
import { append } from "./record/append.ts";
import { listRulesOnly, readMany, readOne } from "./record/read.ts";
import { screen } from "./record/screening.ts";
import { announceUnfinished } from "./record/sweep.ts";
import { claim, extend, renew } from "./replies/lease.ts";
import { replay } from "./replies/replay.ts";
import { migrations, openStore } from "./store.ts";
import { summariser } from "./summary/summarise.ts";
import { serveTimelines } from "./workings/timeline.ts";
import { serveTrials } from "./workings/trials.ts";

export default defineService({
  name: "memory",
  settings,
  migrations,
  async start(kit) {
    const store = openStore(kit);
    const pasts = new Pasts(store);
    await kit.personalData(personalData(store, pasts));

    kit.serve(conversation.startConversation, start(store));
    kit.serve(conversation.listConversations, list(store));
    kit.serve(conversation.getConversation, get(store));
    kit.serve(conversation.endConversation, async ({ id }, context) => {
      await end(store, await ownConversation(store, id, context));
      return {};
    });
    kit.serve(conversation.hideConversation, async ({ id }, context) => {
      await ownConversation(store, id, context);
      await store.conversations.updateOne({ _id: id }, { $set: { hidden: true } });
      await forget(store, id);
      return {};
    });

    const dailyMinutes = kit.settings.QIFA_TALK_MINUTES_PER_DAY;
    servePeriods(kit, store);
    kit.serve(getTalkTime, (_, context) => talkTimeOf(store, dailyMinutes, context));

    kit.serve(record.appendMessage, append(store, dailyMinutes));
    kit.serve(record.recordScreening, screen(store));
    kit.serve(record.readTurn, readOne(store));
    kit.serve(record.readTurns, readMany(store));
    kit.serve(record.listEnded, endedBetween(store));
    kit.serve(record.listRulesOnlyTurns, listRulesOnly(store));

    kit.serve(record.claimTurn, claim(store, summariser(kit, store)));
    kit.serve(record.renewLease, renew(store));
    kit.serve(record.appendReply, extend(store));
    kit.serve(record.readReplyEvents, replay(store));

    serveTimelines(kit, store);
    serveTrials(kit, store);

    kit.serve(recall, remember(store, pasts));
    serveProfileReview(kit, store);
    await kit.on(conversationEnded, ({ key }, context) => digest(store, key, context), { concurrency: 8 });

    const idleMs = kit.settings.QIFA_IDLE_MINUTES * 60_000;
    kit.every("announcing unfinished turns", 1_000, () => announceUnfinished(store, new Date()));
    kit.every("digesting ended conversations", 60_000, () => digestOverdue(kit, store));
    kit.every("forgetting the erased", 2_000, async () => pasts.forget(kit.isErased));
    kit.every("ending idle conversations", Math.min(idleMs, 30_000), () =>
      endIdle(store, new Date(Date.now() - idleMs)),
    );
  },
});
