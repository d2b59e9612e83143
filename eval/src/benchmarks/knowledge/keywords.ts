import { range } from "es-toolkit";
import MiniSearch from "minisearch";
import { KeywordIndex, keywordsOf } from "#retrieval";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { millisecondsOf, percentile } from "../../runner/statistics.ts";
import { proseWriter, questionOn } from "./prose.ts";

const PASSAGES = 3000;

const charactersAndPairs = (text: string) =>
  (text.match(/\p{L}+/gu) ?? []).flatMap((run) => [
    ...run,
    ...range(run.length - 1).map((at) => run.slice(at, at + 2)),
  ]);

export default defineBenchmark({
  summary: "the keyword index beside MiniSearch, both on characters and pairs of them",
  async run() {
    const write = proseWriter();
    const texts = range(PASSAGES).map(() => write(300));
    const questions = texts.slice(0, 100).map((text) => questionOn(text, write));
    const [own, visible] = [new KeywordIndex(), new Uint8Array(PASSAGES).fill(1)];
    const peer = new MiniSearch({ fields: ["text"], tokenize: charactersAndPairs });
    const indexes = {
      Qifa: {
        add: (text: string) => own.add(text),
        search: (query: string) => own.search(keywordsOf(query), visible, 10),
      },
      MiniSearch: {
        add: (text: string, id: number) => peer.add({ id, text }),
        search: (query: string) => peer.search(query),
      },
    };

    const rows = [];
    for (const [index, { add, search }] of Object.entries(indexes)) {
      const buildMs = await millisecondsOf(() => texts.map((text, id) => add(text, id)));
      const times: number[] = [];
      for (const query of questions) times.push(await millisecondsOf(() => search(query)));
      rows.push({
        index,
        passages: PASSAGES,
        "build ms": buildMs,
        "p50 ms": percentile(times, 50),
        "p95 ms": percentile(times, 95),
      });
    }
    return rows;
  },
});
