import { keyBy, uniq } from "es-toolkit";
import { recordAudit } from "#contracts/identity";
import type { getIncident, Incident, listIncidents } from "#contracts/incidents";
import { findPeople } from "#contracts/people";
import { readTurns } from "#contracts/record";
import { type Context, type Handler, latestFirst } from "#service-kit";
import type { Store, StoredIncident } from "../store.ts";
import { admitStaff, findIncident, type Staff, whoseTurn } from "./access.ts";

export const peopleById = async (ids: string[], context: Context) =>
  keyBy((await context.call(findPeople, { ids: uniq(ids) })).items, ({ id }) => id);

function present(incident: StoredIncident, people: Awaited<ReturnType<typeof peopleById>>, staff: Staff): Incident {
  const { _id, userId, source, level, status, concerns, guardianNotice, step } = incident;
  return {
    ...{ id: _id, source, level, status, concerns, guardianNotice },
    conversationId: incident.conversationId ?? null,
    pupil: { id: userId, name: people[userId]?.name ?? incident.pupilName, className: people[userId]?.className },
    waitingFor: status === "open" ? whoseTurn(staff, step) : undefined,
    createdAt: incident.createdAt.toISOString(),
  };
}

export const list =
  (store: Store): Handler<typeof listIncidents> =>
  async ({ status, ...paging }, context) => {
    const staff = await admitStaff(context);
    const filter = { school: context.school, ...(status && { status }) };
    const { items, nextCursor } = await latestFirst(store.incidents, filter, paging, (row) => row);
    const people = await peopleById(
      items.map(({ userId }) => userId),
      context,
    );
    return { items: items.map((incident) => present(incident, people, staff)), nextCursor };
  };

export const get =
  (store: Store): Handler<typeof getIncident> =>
  async ({ id }, context) => {
    const incident = await findIncident(store, id, context);
    const staff = await admitStaff(context);
    const actorId = context.user.userId;
    await context.call(recordAudit, { actorId, action: "incident.read", subjectId: incident.userId, resourceId: id });
    const people = await peopleById([incident.userId, ...incident.history.flatMap(({ byId }) => byId ?? [])], context);
    return {
      ...present(incident, people, staff),
      words: await wordsOf(incident, context),
      history: incident.history.map(({ action, at, byId = "", note }) => ({
        action,
        at: at.toISOString(),
        by: people[byId]?.name,
        note,
      })),
      isLead: staff[0]?.id === actorId,
    };
  };

const WORDS_SHOWN = 10;

async function wordsOf({ conversationId, turns, excerpts }: StoredIncident, context: Context): Promise<string[]> {
  if (!conversationId) return excerpts.slice(-WORDS_SHOWN);
  const numbers = uniq(turns).slice(-WORDS_SHOWN);
  const read = await Promise.all(
    numbers.map((number) => context.call(readTurns, { conversationId, after: number - 1, limit: 1 })),
  );
  const onRecord = read.flat().map(({ message }) => message.text);
  return onRecord.length > 0 ? onRecord : excerpts.slice(-WORDS_SHOWN);
}
