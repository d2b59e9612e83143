import { setTimeout as sleep } from "node:timers/promises";
import { memoize } from "es-toolkit";
import { indexStatus } from "#contracts/knowledge";
import { embedTexts, similarity, vectorFromBytes } from "#retrieval";
import type { Context, Kit } from "#service-kit";
import type { Access } from "../access.ts";
import { follow } from "../follow.ts";
import { audienceOf, type Store, type StoredDocument, type StoredPassage } from "../store.ts";
import { lackingVectors, startEmbedder } from "./embedder.ts";
import type { Point, Scope, VectorIndex } from "./vector-index.ts";

/** Past this, a search goes on with keywords alone. */
const PATIENCE_MS = 3000;
const BATCH = 100;

export interface Near {
  passageIds: string[];
  closenessOf(passage: StoredPassage): number | undefined;
}

export interface Meanings {
  /** Nothing while the embedding model or the index is missing, down or slow. */
  near(context: Context, query: string, access: Access, limit: number): Promise<Near | undefined>;
  /** Starts on whatever a school's documents now need. */
  refresh(school: string): Promise<void>;
}

const vectorsOf = ({ embedding }: StoredPassage, model: string) =>
  embedding?.model === model ? embedding.vectors.map((stored) => vectorFromBytes(stored.value())) : [];

export function startMeanings(kit: Kit, store: Store, index: VectorIndex): Meanings {
  let problem: string | undefined;

  async function pointsOf(document: StoredDocument, model: string): Promise<Point[]> {
    const points: Point[] = [];
    const options = { sort: { _id: 1 }, projection: { embedding: 1, isKey: 1 }, batchSize: BATCH } as const;
    for await (const passage of store.passages.find({ editionId: document.edition?.id ?? "" }, options)) {
      const place = { passageId: passage._id, audience: audienceOf(document, passage), classId: document.classId };
      points.push(...vectorsOf(passage, model).map((vector) => ({ ...place, vector })));
    }
    return points;
  }

  const followerOf = memoize(
    (scope: Scope) =>
      follow(store, scope.school, (document) =>
        document.vectorModel === scope.model
          ? index.put(scope, { id: document._id, revision: document.revision ?? 0 }, () =>
              pointsOf(document, scope.model),
            )
          : index.remove(scope, document._id),
      ),
    { getCacheKey: ({ school, model }) => `${school} ${model}` },
  );
  const catchUp = async (school: string) => embedder.model && followerOf({ school, model: embedder.model.name })();
  const embedder = startEmbedder(kit, store, catchUp);

  async function near(context: Context, query: string, access: Access, limit: number): Promise<Near | undefined> {
    const { model } = embedder;
    if (!model) return undefined;
    const [embedded] = await Promise.all([
      embedTexts(context, { priority: "live", purpose: "knowledge-question", texts: [query] }),
      catchUp(context.school),
    ]);
    const vector = embedded?.vectors[0];
    if (!vector) return undefined;
    if (embedded.model !== model.name) return void embedder.wake(embedded.model);

    const passageIds = await index.nearest({ school: context.school, model: model.name }, vector, access, limit);
    problem = undefined;
    return {
      passageIds,
      closenessOf(passage) {
        const cosines = vectorsOf(passage, model.name).map((other) => similarity(vector, other));
        return cosines.length > 0 ? (Math.max(...cosines) - model.baseline) / (1 - model.baseline) : undefined;
      },
    };
  }

  function giveUp(err: unknown): undefined {
    problem = `Search by meaning failed: ${err instanceof Error ? err.message : err}`;
    kit.log.warn({ err }, "searching by meaning failed");
  }

  kit.serve(indexStatus, async () => ({
    documents: await store.documents.countDocuments({ edition: { $exists: true } }),
    passages: await store.passages.estimatedDocumentCount(),
    unembedded: await store.documents.countDocuments(lackingVectors(embedder.model?.name ?? "")),
    problem,
  }));

  return {
    near: (...request) => Promise.race([near(...request).catch(giveUp), sleep(PATIENCE_MS, undefined, { ref: false })]),
    async refresh(school) {
      embedder.wake();
      await catchUp(school);
    },
  };
}
