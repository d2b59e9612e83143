import { z } from "zod";
import { fetchJson } from "#services/inference-proxy/upstream/http";
import { about, type Check, messageOf } from "../check.ts";
import { eachReplica } from "./endpoint.ts";

const embedded = z.object({ data: z.tuple([z.object({ embedding: z.array(z.number()).min(1) })]) });

export const checkEmbeddings: Check = (patient) => {
  const key = patient.env.EMBEDDING_API_KEY ? "EMBEDDING_API_KEY" : "MODEL_API_KEY";
  return eachReplica(
    { urls: "EMBEDDING_BASE_URL", name: "EMBEDDING_MODEL", key },
    patient,
    async ({ endpoint, model, subject }) => {
      const { ok, failure } = about(subject);
      try {
        const sending = { body: { model, input: ["OK"] }, signal: AbortSignal.timeout(patient.patienceMs) };
        const [{ embedding }] = embedded.parse(await fetchJson(endpoint, "/embeddings", sending)).data;
        return [ok(`embeds in ${embedding.length} dimensions`)];
      } catch (error) {
        return [
          failure(
            `It does not embed: ${messageOf(error)}`,
            "Point EMBEDDING_BASE_URL at an embedding model, or set it to none.",
          ),
        ];
      }
    },
  );
};
