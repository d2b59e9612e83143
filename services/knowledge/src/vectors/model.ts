import { mean } from "es-toolkit";
import { embedTexts, similarity } from "#retrieval";
import type { Client } from "#service-kit";

export interface EmbeddingModel {
  name: string;
  /** The cosine of unrelated texts, which is near 0 for some models and 0.7 for others. */
  baseline: number;
}

const UNRELATED = [
  "明天下午可能会下雨。",
  "三角形的内角和是多少？",
  "他在银行工作了十年。",
  "The cat slept on the sofa.",
];

/** Nothing while there is no embedding model. */
export async function identifyModel(client: Client): Promise<EmbeddingModel | undefined> {
  const embedded = await embedTexts(client, { priority: "background", purpose: "knowledge-model", texts: UNRELATED });
  if (!embedded) return undefined;
  const { model, vectors } = embedded;
  const cosines = vectors.flatMap((vector, at) => vectors.slice(at + 1).map((other) => similarity(vector, other)));
  return { name: model, baseline: Math.max(0, mean(cosines)) };
}
