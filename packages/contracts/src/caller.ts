import { z } from "zod";

export const role = z.enum(["pupil", "guardian", "teacher", "researcher", "admin", "safeguarding"]);
export type Role = z.infer<typeof role>;

/** Every role, for operations open to whoever is signed in to a school. */
export const signedIn = role.options;

export const userCaller = z.object({
  kind: z.literal("user"),
  school: z.string(),
  userId: z.string(),
  roles: z.array(role),
  age: z.number().optional(),
  /** False for an under-14 whose guardian's consent is not on record. */
  mayUseTutor: z.boolean(),
});
export type UserCaller = z.infer<typeof userCaller>;

/** Who is asking. It comes from a credential, never from a parameter. */
export const caller = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("anonymous") }),
  z.object({ kind: z.literal("operator") }),
  z.object({ kind: z.literal("service"), school: z.string().optional() }),
  userCaller,
]);
export type Caller = z.infer<typeof caller>;

export type Audience = Role | Exclude<Caller["kind"], "user" | "anonymous"> | "anyone";

export function isAmong(who: Caller, audience: readonly Audience[]): boolean {
  if (audience.includes("anyone")) return true;
  if (who.kind === "user") return who.roles.some((held) => audience.includes(held));
  return who.kind !== "anonymous" && audience.includes(who.kind);
}
