import { QifaError } from "#contracts";
import type { CaseDraft } from "#contracts/cases";
import { searchFor } from "#contracts/knowledge";
import { placeOf } from "#eval/cases/wording";
import type { Context } from "#service-kit";

/** A case that wants a question declined is wrong if the documents speak of it. */
export async function refuseIfCovered(
  { mode, expect: { declines, topic } }: CaseDraft,
  context: Context,
): Promise<void> {
  if (mode !== "knowledge" || !declines) return;
  if (!topic) throw new QifaError("invalid_input", "topic: a negative case must name its topic");
  const found = await Promise.all(
    topic.map((query) => context.call(searchFor, { query, limit: 10, audience: "pupils" })),
  );
  const passages = found
    .flatMap(({ passages }) => passages)
    .map(({ title, headings, page, text }) => ({
      title: [title, ...headings, ...(page ? [`page ${page}`] : [])].join(" › "),
      text,
    }));
  const place = placeOf(topic, passages);
  if (place) throw new QifaError("invalid_input", `topic: it is in "${place.title}": ${place.text}`);
}
