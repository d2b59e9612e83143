import type { OutputOf } from "#contracts";
import { followResearch } from "#contracts/research";
import type { Delivery } from "../history.ts";
import type { Insist } from "./gateways.ts";

function deliveriesOf({ event, id, data }: OutputOf<typeof followResearch>): Delivery[] {
  if (event !== "report") return [];
  const { age, startedAt, school, version } = data;
  return [{ cursor: Number(id), school, age, startedAt, version, turns: data.data.turns }];
}

/** Follows a study's stream into `received` until it is given up, resuming from the last cursor whenever it breaks. */
export async function followStudy(insist: Insist, received: Delivery[]): Promise<void> {
  let lastEventId: string | undefined;
  await insist(async (api, signal) => {
    for await (const event of api.events(followResearch, { lastEventId }, signal)) {
      received.push(...deliveriesOf(event));
      lastEventId = event.id ?? lastEventId;
    }
    throw new Error("The stream ended.");
  }).catch(() => {});
}

/** The whole stream, as a reader who begins now gets it. */
export const replayStudy = (insist: Insist): Promise<Delivery[]> =>
  insist(async (api, signal) => {
    const replayed: Delivery[] = [];
    for await (const event of api.events(followResearch, { replayOnly: true }, signal)) {
      if (event.event === "caught-up") return replayed;
      replayed.push(...deliveriesOf(event));
    }
    throw new Error("The stream ended before it had caught up.");
  });
