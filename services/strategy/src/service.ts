import { defineService } from "#service-kit";
import { settings } from "./config.ts";
import { serveMathsChecks } from "./maths/checks.ts";
import { mathsMigration } from "./maths/keys/library.ts";
import { mathsMode } from "./maths/mode.ts";
import { answerMessages } from "./turn/engine.ts";

export default defineService({
  name: "strategy",
  settings,
  migrations: [mathsMigration],
  async start(kit) {
    serveMathsChecks(kit);
    await answerMessages(kit, {
      maths: mathsMode(kit),
    });
  },
});
