import type { ModeName } from "#contracts";
import { findPeople } from "#contracts/people";
import { maskDetails } from "#masking";
import type { Client, Context } from "#service-kit";

export type Mask = (text: string) => string;

/** Masks personal details, and the names of these users and their classmates. An adult may name any pupil. */
export async function maskFor(userIds: string[], client: Client): Promise<Mask> {
  const { items: people } = await client.call(findPeople, { ids: userIds });
  const classIds = people.flatMap(({ classId }) => classId ?? []);
  const hasAdult = people.some(({ roles }) => !roles.includes("pupil"));
  const { items: pupils } = await client.call(findPeople, hasAdult ? { role: "pupil" } : { classIds });
  const names = [...people, ...pupils].map(({ name }) => name);
  return (text) => maskDetails(text, names);
}

/** For a trial's replies before they are kept. Only the assistant's can name a real person. */
export const maskForTrials = async (mode: ModeName | undefined, context: Context): Promise<Mask> =>
  mode === "assistant" ? maskFor([context.user.userId], context) : (text) => text;
