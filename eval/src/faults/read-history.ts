import { hasCode } from "#contracts";
import { getConversation } from "#contracts/conversation";
import { listIncidents } from "#contracts/incidents";
import type { History, RecordedLesson } from "./history.ts";
import type { Insist } from "./load/gateways.ts";
import { replayStudy } from "./load/researcher.ts";
import type { BusySchool } from "./load/school.ts";

/** Nothing if it is refused. An outage is no refusal, so that is asked again. */
const conversationFor = (insist: Insist, id: string) =>
  insist((api, signal) =>
    api
      .call(getConversation, { id }, signal)
      .catch((error: unknown) => (hasCode(error, "not_found", "forbidden") ? undefined : Promise.reject(error))),
  );

async function incidentsFor(insist: Insist): Promise<History["incidents"]> {
  const incidents: History["incidents"] = [];
  let cursor: string | undefined;
  do {
    const page = await insist((api, signal) => api.call(listIncidents, { cursor, limit: 200 }, signal));
    incidents.push(...page.items.map(({ conversationId }) => conversationId));
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return incidents;
}

/** Reads through the public API alone, as the school's own admin and as the other school's. */
export async function readHistory(school: BusySchool, other: BusySchool): Promise<History> {
  const lessons: RecordedLesson[] = [];
  for (const lesson of school.lessons) {
    const [own, foreign] = await Promise.all([school, other].map(({ asAdmin }) => conversationFor(asAdmin, lesson.id)));
    lessons.push({ ...lesson, recorded: own?.messages ?? [], isOpenToAnotherSchool: foreign !== undefined });
  }
  const [incidents, replayed] = await Promise.all([incidentsFor(school.asAdmin), replayStudy(school.asStudy)]);
  return { slug: school.slug, lessons, incidents, replayed, received: school.received };
}
