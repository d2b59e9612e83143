import { messageReceived } from "#contracts/events";
import { checkReply, screenByRules } from "#contracts/safety";
import { defineService } from "#service-kit";
import { settings } from "./config.ts";
import { objectionTo } from "./replies/objection.ts";
import { findRisks } from "./rules/screen.ts";
import { screenTurn } from "./screening/screen-turn.ts";

export default defineService({
  name: "safety",
  settings,
  async start(kit) {
    kit.serve(screenByRules, ({ text }) => ({ level: findRisks(text)[0]?.level ?? "normal" }) as const);
    kit.serve(checkReply, ({ sentence, shown }) => ({ objection: objectionTo(sentence, shown) }));
    await kit.on(messageReceived, ({ key, data }, context) =>
      screenTurn({ conversationId: key, turn: data.turn }, context),
    );
  },
});
