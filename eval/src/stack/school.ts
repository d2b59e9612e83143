import { randomUUID } from "node:crypto";
import { type Api, createApi } from "#client";
import type { InputOf, ModeName, Role } from "#contracts";
import { startConversation } from "#contracts/conversation";
import { createSchool, createSignInLink, createUser, enterByLink, signIn, whoAmI } from "#contracts/identity";
import { type Chat, openChat } from "./chat.ts";

/** A signed-in user. */
export interface Person extends Api {
  id: string;
  username: string;
  token: string;
  startChat(mode: ModeName, exerciseId?: string): Promise<Chat>;
}

export interface School {
  id: string;
  slug: string;
  admin: Person & { password: string };
  /** Adds a person and signs them in. A pupil is fifteen and has consent, unless told otherwise. */
  add(role: Role, details?: Partial<InputOf<typeof createUser>>): Promise<Person>;
}

function personWith(url: string, known: Pick<Person, "id" | "username" | "token">): Person {
  const api = createApi({ url, token: known.token });
  return {
    ...api,
    ...known,
    startChat: async (mode, exerciseId) => openChat(api, (await api.call(startConversation, { mode, exerciseId })).id),
  };
}

export async function newSchool(url: string, operator: Api): Promise<School> {
  const anonymous = createApi({ url });
  const slug = `school-${randomUUID().slice(0, 8)}`;
  const credentials = { username: "admin", password: randomUUID() };
  const { id } = await operator.call(createSchool, { slug, name: "启发实验学校", admin: credentials });
  const { token } = await anonymous.call(signIn, { school: slug, ...credentials });
  const me = await createApi({ url, token }).call(whoAmI, {});
  const admin = { ...personWith(url, { id: me.id, username: me.username, token }), password: credentials.password };

  let added = 0;
  async function add(role: Role, details = {}) {
    added += 1;
    const pupil = role === "pupil" && { age: 15, guardianConsent: true };
    const user = { username: `${role}-${added}`, name: `${role} ${added}`, role, ...pupil, ...details };
    const { id: userId } = await admin.call(createUser, user);
    // A link, because hashing a password for each of a thousand pupils would dwarf what is being measured.
    const entered = await anonymous.call(enterByLink, await admin.call(createSignInLink, { userId }));
    return personWith(url, { id: userId, username: user.username, token: entered.token });
  }
  return { id, slug, admin, add };
}
