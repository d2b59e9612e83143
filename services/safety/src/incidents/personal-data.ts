import type { Filter } from "mongodb";
import type { Context } from "#service-kit";
import type { Store, StoredIncident } from "../store.ts";

/** The law has a school keep records that suggest harm, and whoever asks for erasure may be the one who did it. */
const SUGGESTS_HARM: Filter<StoredIncident> = { level: "escalate", concerns: { $ne: ["personal-details"] } };

export const personalData = ({ incidents, cautions }: Store) => ({
  async erase(userId: string) {
    const removed = await incidents.deleteMany({ userId, $nor: [SUGGESTS_HARM] });
    const held = await incidents.countDocuments({ userId });
    const { deletedCount } = await cautions.deleteMany({ userId });
    return { incidents: removed.deletedCount, held, cautions: deletedCount };
  },

  async export(userId: string, { school }: Context) {
    const projection = { _id: 0, level: 1, status: 1, createdAt: 1 };
    return { notices: await incidents.find({ school, userId, guardianNotice: "shown" }, { projection }).toArray() };
  },

  expire: (before: Date, { school }: Context) =>
    incidents.deleteMany({ school, status: "closed", createdAt: { $lt: before }, $nor: [SUGGESTS_HARM] }),
});
