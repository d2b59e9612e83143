import type { Collection, Filter, WithId } from "mongodb";

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** Makes a page from up to `limit + 1` rows: the extra one only shows that there are more. */
export function toPage<Row>(rows: Row[], limit: number, cursorOf: (row: Row) => string): Page<Row> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: rows.length > limit && last ? cursorOf(last) : null };
}

/** A page of documents whose ids come from `newId`, latest first. */
export async function latestFirst<Row extends { _id: string }, Item>(
  collection: Collection<Row>,
  filter: Filter<Row>,
  { cursor, limit }: { cursor?: string; limit: number },
  present: (row: WithId<Row>) => Item,
): Promise<Page<Item>> {
  const earlier = (cursor ? { $and: [filter, { _id: { $lt: cursor } }] } : filter) as Filter<Row>;
  const rows = await collection.find(earlier, { sort: { _id: -1 }, limit: limit + 1 }).toArray();
  const { items, nextCursor } = toPage(rows, limit, (row) => row._id);
  return { items: items.map(present), nextCursor };
}
