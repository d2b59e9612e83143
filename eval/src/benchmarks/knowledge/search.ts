import { range } from "es-toolkit";
import { Binary, MongoClient } from "mongodb";
import { search } from "#contracts/knowledge";
import { vectorToBytes } from "#retrieval";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { millisecondsOf, percentile } from "../../runner/statistics.ts";
import type { Stack } from "../../stack/stack.ts";
import { proseWriter, questionOn } from "./prose.ts";

const PER_DOCUMENT = 500;
const PASSAGE_LENGTH = 300;
const MODEL = "simulated";

function randomVector(width: number): Float32Array {
  const vector = new Float32Array(width);
  for (let at = 0; at < width; at++) vector[at] = (Math.random() - 0.5) * Math.sqrt(12 / width);
  return vector;
}

/** Writes the record directly, as a restore would, since embedding this many passages is the model's time. */
async function restore(stack: Stack, school: string, passages: number, width: number): Promise<string[]> {
  const client = new MongoClient(stack.settings.MONGODB_URL);
  const db = client.db(`${client.db().databaseName}_knowledge`);
  const write = proseWriter();
  const questions: string[] = [];
  for (const number of range(passages / PER_DOCUMENT)) {
    const id = `book-${number}`;
    const rows = range(PER_DOCUMENT).map((at) => ({
      ...{ _id: `${id}-${at}`, school, documentId: id, editionId: id, headings: [], isKey: false },
      text: write(PASSAGE_LENGTH),
      embedding: { model: MODEL, vectors: [new Binary(vectorToBytes(randomVector(width)))] },
    }));
    await db.collection<{ _id: string }>("passages").insertMany(rows);
    const edition = { id, passages: PER_DOCUMENT, keyPassages: 0, omissions: [] };
    const document = {
      _id: id,
      school,
      title: id,
      audience: "pupils",
      classId: null,
      edition,
      vectorModel: MODEL,
      revision: number + 1,
    };
    await db.collection<{ _id: string }>("documents").insertOne(document);
    questions.push(questionOn(rows[0]?.text ?? "", write));
  }
  await client.close();
  return questions;
}

export default defineBenchmark({
  summary:
    "POST /api/search over generated passages, with an instant simulated embedding model (--with passages=, dimensions=)",
  async run(workbench) {
    const { passages = "100000", dimensions = "384" } = workbench.options.with ?? {};
    const stack = await workbench.stack({
      services: ["gateway", "identity", "inference-proxy"],
      embeddings: true,
      replica: { embed: () => [...randomVector(Number(dimensions))], record: false },
    });
    const school = await stack.newSchool();
    const pupil = await school.add("pupil");
    const questions = await restore(stack, school.id, Number(passages), Number(dimensions));

    const rebuildMs = await millisecondsOf(async () => {
      await stack.startService("knowledge");
      await pupil.call(search, { query: "第一个问题" });
    });
    for (const query of questions.slice(0, 20)) await pupil.call(search, { query: [...query].reverse().join("") });

    const times: number[] = [];
    for (const query of questions) times.push(await millisecondsOf(() => pupil.call(search, { query })));
    return [
      {
        passages: Number(passages),
        questions: times.length,
        "p50 ms": percentile(times, 50),
        "p95 ms": percentile(times, 95),
        "rebuild s": rebuildMs / 1000,
        "process peak MB": process.resourceUsage().maxRSS / 1024,
      },
    ];
  },
});
