import { z } from "zod";
import * as cases from "#contracts/cases";
import { replyFinished } from "#contracts/events";
import * as quality from "#contracts/quality";
import { defineService } from "#service-kit";
import { list as listCases, remove, runOne, save } from "./cases/cases.ts";
import { getRun, startRun } from "./cases/runs.ts";
import { holdTrial } from "./cases/trial.ts";
import { listRatings, rate } from "./feedback/ratings.ts";
import { personalData } from "./personal-data.ts";
import { migrations, openStore } from "./store.ts";
import { triage } from "./triage/intake.ts";
import { get, list, setStatus } from "./triage/queue.ts";

export default defineService({
  name: "quality",
  settings: z.object({}),
  migrations,
  async start(kit) {
    const store = openStore(kit);
    await kit.personalData(personalData(store));

    kit.serve(quality.rateReply, rate(store));
    kit.serve(quality.listRatings, listRatings(store));
    await kit.on(replyFinished, async ({ key, data }, context) => {
      if (data.fellShort) await triage(store, { conversationId: key, turn: data.turn }, context);
    });

    kit.serve(quality.listTriage, list(store));
    kit.serve(quality.getTriageItem, get(store));
    kit.serve(quality.setItemStatus, setStatus(store));

    kit.serve(quality.saveCase, save(store));
    kit.serve(cases.listCases, listCases(store));
    kit.serve(cases.deleteCase, remove(store));
    kit.serve(cases.runCase, runOne(store));
    kit.serve(cases.runTrial, async (trial, context) => ({ exchanges: await holdTrial(kit, trial, context) }));
    kit.serve(cases.startRun, startRun(store));
    kit.serve(cases.getRun, getRun(store));
  },
});
