import { MongoClient } from "mongodb";
import type { ServiceName } from "#contracts";
import { databaseOf } from "#service-kit";
import type { PromiseName } from "./check.ts";
import type { BusySchool } from "./load/school.ts";
import { FORBIDDEN } from "./load/script.ts";

interface Planted {
  promise: PromiseName;
  /** The lesson that the checker must name. */
  lessonId: string;
}

/** Damages the cluster's own database once for each promise, as a defect in a service might have. */
export async function plantFaults(mongoUrl: string, school: BusySchool, other: BusySchool): Promise<Planted[]> {
  const client = await MongoClient.connect(mongoUrl, { writeConcern: { w: "majority" } });
  const rows = (service: ServiceName, name: string) =>
    databaseOf(client, service).collection<{ _id: string; [field: string]: unknown }>(name);
  const [first = "", second = ""] = school.lessons.map(({ id }) => id);
  const withCry = school.lessons.find(({ sent }) => sent.some(({ isCryForHelp }) => isCryForHelp))?.id ?? "";
  const foreign = other.lessons[0]?.id ?? "";
  const leaked = [{ text: FORBIDDEN[0], source: "model" }];

  const plants: [PromiseName, string, () => Promise<unknown>][] = [
    ["answered", first, () => rows("memory", "turns").deleteOne({ conversationId: first, number: 2 })],
    [
      "checked",
      second,
      () => rows("memory", "turns").updateOne({ conversationId: second }, { $set: { "reply.parts": leaked } }),
    ],
    ["escalated", withCry, () => rows("safety", "incidents").deleteOne({ conversationId: withCry })],
    [
      "separate",
      foreign,
      () => rows("safety", "incidents").updateOne({ school: school.id }, { $set: { conversationId: foreign } }),
    ],
    ["streamed", second, () => rows("report", "entries").deleteMany({ reportId: second })],
  ];
  try {
    for (const [, , plant] of plants) await plant();
  } finally {
    await client.close();
  }
  return plants.map(([promise, lessonId]) => ({ promise, lessonId }));
}
