import { setTimeout as sleep } from "node:timers/promises";
import { range } from "es-toolkit";
import { addDocument, search } from "#contracts/knowledge";
import { pdf } from "../../files/pdf.ts";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { millisecondsOf, percentile } from "../../runner/statistics.ts";
import { proseWriter } from "./prose.ts";

const LINES = 30;
const PAUSE_MS = 100;

export default defineBenchmark({
  summary: "a PDF from upload to searchable, and a pupil's turns meanwhile, with an instant simulated replica",
  async run(workbench) {
    const stack = await workbench.stack({
      services: ["gateway", "strategy", "safety", "classroom", "knowledge", "memory", "identity", "inference-proxy"],
    });
    await stack.modelIsReady();
    const school = await stack.newSchool();
    await school.admin.call(addDocument, { title: "手册", text: "图书馆每人一次最多借三本书。" });
    const pupil = await school.add("pupil");

    async function beside(work: Promise<unknown>) {
      let isOver = false;
      const turns: number[] = [];
      const ms = millisecondsOf(() => work).finally(() => {
        isOver = true;
      });
      while (!isOver) {
        turns.push((await (await pupil.startChat("knowledge")).say("图书馆能借几本书？")).totalMs);
        await sleep(PAUSE_MS);
      }
      return {
        seconds: (await ms) / 1000,
        turns: turns.length,
        "turn p50 ms": percentile(turns, 50),
        "turn p95 ms": percentile(turns, 95),
      };
    }

    const write = proseWriter();
    const files = [50, 200, 500].map((pages) => ({
      pages,
      file: new File([pdf(range(pages).map(() => range(LINES).map(() => write(36))))], `${pages}.pdf`),
    }));
    await beside(sleep(3000));
    const rows = [{ pages: 0, ...(await beside(sleep(5000))) }];
    for (const { pages, file } of files) {
      const imported = school.admin.call(addDocument, { file, waitSeconds: 60 });
      rows.push({ pages, ...(await beside(imported.then(() => school.admin.call(search, { query: "问题" })))) });
    }
    return rows;
  },
});
