import type { Db } from "mongodb";

/** Multiplies the one report in the report service's database, sharing the copies among these pupils. */
export async function copyReport(db: Db, copies: number, pupilIds: string[]): Promise<void> {
  const id = { $concat: ["copy-", { $toString: { $add: [1e8, "$n"] } }] };
  const userId = { $arrayElemAt: [pupilIds, { $mod: ["$n", pupilIds.length] }] };
  const fields = {
    reports: { _id: id },
    versions: { _id: { $concat: [id, ":1"] }, reportId: id },
    transcripts: { _id: id, reportId: id },
    entries: { _id: { $add: ["$n", 2] }, reportId: id },
  };
  for (const [name, own] of Object.entries(fields)) {
    const each = [{ $limit: 1 }, { $set: { n: { $range: [0, copies] } } }, { $unwind: "$n" }];
    const pipeline = [
      ...each,
      { $set: { ...own, userId } },
      { $unset: "n" },
      { $merge: { into: name, whenMatched: "fail" } },
    ];
    await db.collection(name).aggregate(pipeline).toArray();
  }
  await db.collection("sequence").updateOne({}, { $inc: { head: copies } });
}
