import { defineService } from "#service-kit";
import { settings } from "./config.ts";
import { answerMessages } from "./turn/engine.ts";

export default defineService({
  name: "strategy",
  settings,
  async start(kit) {
    await answerMessages(kit, {});
  },
});
