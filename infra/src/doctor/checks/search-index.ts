import { indexStatus } from "#contracts/knowledge";
import { about, type Check } from "../check.ts";

const { ok, skipped, warning, failure } = about("index");

export const checkIndex: Check = async ({ bus, env }) => {
  const status = await (await bus())?.call(indexStatus, {}).catch(() => undefined);
  if (!status) return [skipped("it is reached through knowledge")];
  const { documents, passages, unembedded, problem } = status;
  if (problem)
    return [
      failure(
        problem,
        "Check QDRANT_URL and that server. To keep the index in process, unset it, or under Compose add the without-qdrant overlay.",
      ),
    ];
  const detail = `${documents} documents, ${passages} passages`;
  if (unembedded === 0 || env.EMBEDDING_BASE_URL === "none") return [ok(detail)];
  return [
    warning(
      `${detail}; ${unembedded} documents are found by keywords only.`,
      "They catch up once the embedding model answers.",
    ),
  ];
};
