import { hash } from "node:crypto";
import { QdrantClient } from "@qdrant/js-client-rest";
import { chunk, uniq } from "es-toolkit";
import { v5 } from "uuid";
import type { Scope, VectorIndex } from "./vector-index.ts";

const BATCH = 128;
const WHOLE_SCHOOL = "*";
const TIMEOUT_MS = 30_000;

const is = (key: string, value: string | number | boolean) => ({ key, match: { value } });
const collectionOf = ({ model }: Scope) => `qifa-${hash("sha256", model).slice(0, 16)}`;
const ofDocument = ({ school }: Scope, id: string) => [is("school", school), is("documentId", id)];

/** One collection for each embedding model. Schools share it, and every request is filtered by school. */
export function qdrantIndex(address: string, apiKey?: string): VectorIndex {
  // With no port of its own, the client keeps the address's.
  const client = new QdrantClient({ url: address, port: null, apiKey, timeout: TIMEOUT_MS, checkCompatibility: false });
  const exists = async (scope: Scope) => (await client.collectionExists(collectionOf(scope))).exists;

  async function create(scope: Scope, size: number): Promise<void> {
    const name = collectionOf(scope);
    await client.createCollection(name, { vectors: { size, distance: "Cosine" } }).catch(async (error: unknown) => {
      if (!(await exists(scope))) throw error;
    });
    for (const field_name of ["school", "documentId", "audience", "classId"]) {
      await client.createPayloadIndex(name, {
        wait: true,
        field_name,
        field_schema: { type: "keyword", is_tenant: field_name === "school" },
      });
    }
  }

  return {
    async put(scope, { id, revision }, load) {
      const name = collectionOf(scope);
      const isThere = await exists(scope);
      const finished = {
        must: [...ofDocument(scope, id), is("isLast", true), { key: "revision", range: { gte: revision } }],
      };
      if (isThere && (await client.count(name, { filter: finished, exact: true })).count > 0) return;

      const points = await load();
      if (!points[0]) return this.remove(scope, id);
      if (!isThere) await create(scope, points[0].vector.length);
      // An id holds the revision, so an instance that is behind cannot overwrite a later one's points.
      const written = points.map(({ vector, passageId, audience, classId }, at) => ({
        id: v5(`${scope.school}/${id}/${revision}/${at}`, v5.URL),
        vector: Array.from(vector),
        payload: {
          ...{ school: scope.school, documentId: id, revision, passageId, audience },
          classId: classId ?? WHOLE_SCHOOL,
          isLast: at === points.length - 1,
        },
      }));
      await client.delete(name, {
        wait: true,
        filter: { must: [...ofDocument(scope, id), { key: "revision", range: { lt: revision } }] },
      });
      for (const batch of chunk(written, BATCH)) await client.upsert(name, { wait: true, points: batch });
    },

    async remove(scope, documentId) {
      if (await exists(scope))
        await client.delete(collectionOf(scope), { wait: true, filter: { must: ofDocument(scope, documentId) } });
    },

    async nearest(scope, vector, { asStaff, classIds }, limit) {
      if (!(await exists(scope))) return [];
      const must = [
        is("school", scope.school),
        ...(asStaff ? [] : [is("audience", "pupils")]),
        ...(classIds === "all" ? [] : [{ key: "classId", match: { any: [WHOLE_SCHOOL, ...classIds] } }]),
      ];
      const { points } = await client.query(collectionOf(scope), {
        query: Array.from(vector),
        filter: { must },
        limit,
        with_payload: ["passageId"],
      });
      return uniq(points.map(({ payload }) => String(payload?.passageId)));
    },
  };
}
