import { modelStatus } from "#contracts/inference";
import { defineService } from "#service-kit";
import { serveChat } from "./chat/serve.ts";
import { settings } from "./config.ts";
import { createCore, distinctPools } from "./core.ts";
import { serveEmbed } from "./embeddings/embed.ts";
import { whoIsAnswering } from "./status/answering.ts";
import { Ledger, usageIndex } from "./usage/ledger.ts";

export default defineService({
  name: "inference-proxy",
  settings,
  migrations: [usageIndex],
  async start(kit) {
    const ledger = new Ledger(kit.db);
    await ledger.sync();
    kit.every("saving usage", 5_000, () => ledger.sync());
    kit.onStopped(() => ledger.sync().catch((err) => kit.log.warn({ err }, "the last usage was not saved")));

    const core = createCore(kit.settings, ledger, kit.log);
    for (const pool of distinctPools(core)) {
      kit.onStopped(() => pool.fleet.stop());
      kit.every("forgetting silent conversations", 60_000, async () => pool.router.forgetSilent());
      await pool.fleet.start();
    }

    serveChat(kit, core);
    serveEmbed(kit, core);
    kit.serve(modelStatus, () => whoIsAnswering(core));

    let announced = "";
    kit.every("saying who answers", 1_000, async () => {
      const { name } = whoIsAnswering(core);
      const news = name ? `The model ${name} is answering.` : "No model is answering: pupils get prepared replies.";
      if (news !== announced) kit.log.info(news);
      announced = news;
    });
  },
});
