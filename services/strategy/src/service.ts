import { defineService } from "#service-kit";
import { assistantMode } from "./assistant/mode.ts";
import { codeMode } from "./code/mode.ts";
import { serveExerciseTests } from "./code/test-exercise.ts";
import { settings } from "./config.ts";
import { knowledgeMode } from "./knowledge/mode.ts";
import { serveMathsChecks } from "./maths/checks.ts";
import { mathsMigration } from "./maths/keys/library.ts";
import { mathsMode } from "./maths/mode.ts";
import { serveOverrides } from "./overrides/serve.ts";
import { overridesMigration } from "./overrides/store.ts";
import { philosophyMode } from "./philosophy/mode.ts";
import { serveThemes } from "./philosophy/themes.ts";
import { answerMessages } from "./turn/engine.ts";

export default defineService({
  name: "strategy",
  settings,
  migrations: [mathsMigration, overridesMigration],
  async start(kit) {
    serveMathsChecks(kit);
    serveExerciseTests(kit);
    serveOverrides(kit);
    serveThemes(kit);
    await answerMessages(kit, {
      maths: mathsMode(kit),
      code: codeMode,
      knowledge: knowledgeMode(kit),
      assistant: assistantMode(kit.settings.QIFA_TOOL_CALLING),
      philosophy: philosophyMode,
    });
  },
});
