import { listReplicas, modelStatus } from "#contracts/inference";
import { defineService } from "#service-kit";
import { serveChat } from "./chat/serve.ts";
import { settings } from "./config.ts";
import { createCore, distinctPools } from "./core.ts";
import { serveEmbed } from "./embeddings/embed.ts";
import { joinInstances } from "./instances/instances.ts";
import { whoIsAnswering } from "./status/answering.ts";
import { measurePool } from "./status/metrics.ts";
import { describePools } from "./status/pools.ts";
import { Ledger, usageIndex } from "./usage/ledger.ts";
import { serveUsage } from "./usage/serve.ts";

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
      measurePool(kit, pool);
      await pool.fleet.start();
    }

    const instances = await joinInstances(kit, distinctPools(core));

    serveChat(kit, core);
    serveEmbed(kit, core);
    kit.serve(modelStatus, () => whoIsAnswering(core));
    kit.serve(listReplicas, () => describePools(distinctPools(core), instances));
    serveUsage(kit, ledger);
    const { QIFA_PROXY_PORT: port } = kit.settings;
    if (port) await (await import("./http/front.ts")).openFront(kit, core, port);

    let announced = "";
    kit.every("saying who answers", 1_000, async () => {
      const { name } = whoIsAnswering(core);
      const news = name ? `The model ${name} is answering.` : "No model is answering: pupils get prepared replies.";
      if (news !== announced) kit.log.info(news);
      announced = news;
    });
  },
});
