import { z } from "zod";
import { caller, role, signedIn, userCaller } from "./caller.ts";
import { operation } from "./operation.ts";
import { id, nothing, pageOf, timestamp } from "./shapes.ts";

export const username = z.string().trim().min(1).max(100);
const password = z.string().min(8, "must be at least 8 characters").max(200);
export const displayName = z.string().trim().min(1).max(100);

const token = z.string().max(500);

export const createSchool = operation({
  owner: "identity",
  name: "create-school",
  summary: "Create a school with its first admin",
  roles: ["operator"],
  route: { method: "POST", path: "/api/schools" },
  input: z.object({ slug: id, name: displayName, admin: z.object({ username, password }) }),
  output: z.object({ id }),
});

export const createUser = operation({
  owner: "identity",
  name: "create-user",
  summary: "Add a person to the school; without a password, they get a one-time code",
  roles: ["admin"],
  route: { method: "POST", path: "/api/users" },
  input: z.object({
    username,
    password: password.optional(),
    name: displayName,
    role,
    age: z.int().min(3).max(120).optional(),
    guardianConsent: z.boolean().optional(),
    researchConsent: z.boolean().optional(),
    classId: id.optional(),
    childIds: z.array(id).max(20).optional(),
  }),
  output: z.object({ id, code: z.string().optional() }),
});

export const signIn = operation({
  owner: "identity",
  name: "sign-in",
  summary: "Sign in with a password, a one-time code or the school directory's password",
  roles: ["anyone"],
  route: { method: "POST", path: "/api/sessions", session: "starts" },
  input: z.object({ school: z.string().max(64), username, password: z.string().max(200) }),
  output: z.object({ token }),
  timeoutMs: 60_000,
});

export const enterByLink = operation({
  owner: "identity",
  name: "enter-by-link",
  summary: "Sign in with the token of a one-use link or of a pupil's card",
  roles: ["anyone"],
  route: { method: "POST", path: "/api/sessions/link", session: "starts" },
  input: z.object({ token }),
  output: z.object({ token, path: z.string().optional() }),
});

export const signOut = operation({
  owner: "identity",
  name: "sign-out",
  summary: "End this sign-in",
  roles: ["anyone"],
  route: { method: "DELETE", path: "/api/sessions/current", session: "ends" },
  input: nothing,
  output: nothing,
});

export const whoAmI = operation({
  owner: "identity",
  name: "who-am-i",
  summary: "Describe the signed-in user and their school",
  roles: signedIn,
  route: { method: "GET", path: "/api/me" },
  input: nothing,
  output: z.object({
    id,
    name: z.string(),
    username: z.string(),
    roles: z.array(role),
    age: z.number().optional(),
    classId: id.optional(),
    mayUseTutor: z.boolean(),
    /** They came in with a one-time code, and have no way back until they choose a password. */
    needsPassword: z.boolean(),
    hasPassword: z.boolean(),
    school: z.object({ id, slug: z.string(), name: z.string(), timeZone: z.string() }),
  }),
});

export const changePassword = operation({
  owner: "identity",
  name: "change-password",
  summary: "Choose a password, which ends one's other sign-ins; `current` is not needed after a one-time code",
  roles: signedIn,
  route: { method: "PUT", path: "/api/me/password" },
  input: z.object({ current: z.string().max(200).optional(), password }),
  output: nothing,
  timeoutMs: 60_000,
});

export const createSignInLink = operation({
  owner: "identity",
  name: "create-sign-in-link",
  summary: "Make the token of `/enter#<token>`, which signs a user in once within a day and opens `path`",
  roles: ["admin", "service"],
  route: { method: "POST", path: "/api/sign-in-links" },
  input: z.object({
    userId: id,
    path: z
      .string()
      .regex(/^\/(?!\/)[\w/?=&%.-]{0,300}$/, "must be a path on this site")
      .optional(),
  }),
  output: z.object({ token }),
});

/** An `inference` key opens the proxy's HTTP front to the school. A `personal` key acts as its maker, for scripts. */
const keyKind = z.enum(["inference", "personal"]);
const keyHolders = ["admin", "researcher"] as const;

export const createKey = operation({
  owner: "identity",
  name: "create-key",
  summary: "Make a key, shown only this once; only an admin makes an inference key",
  roles: keyHolders,
  route: { method: "POST", path: "/api/keys" },
  input: z.object({ name: displayName, kind: keyKind.default("inference") }),
  output: z.object({ id, token }),
});

export const listKeys = operation({
  owner: "identity",
  name: "list-keys",
  summary: "List one's own keys or, for an admin, the school's",
  roles: keyHolders,
  route: { method: "GET", path: "/api/keys" },
  input: nothing,
  output: pageOf(z.object({ id, name: z.string(), kind: keyKind, createdAt: timestamp })),
});

export const revokeKey = operation({
  owner: "identity",
  name: "revoke-key",
  summary: "Revoke a key",
  roles: keyHolders,
  route: { method: "DELETE", path: "/api/keys/:id" },
  input: z.object({ id }),
  output: nothing,
});

export const authenticate = operation({
  owner: "identity",
  name: "authenticate",
  summary: "Say who holds a token; `unauthenticated` if nobody does",
  roles: ["service"],
  input: z.object({ token: z.string() }),
  output: caller,
});

export const callerFor = operation({
  owner: "identity",
  name: "caller-for",
  summary: "Give a user's rights as they are now, for acting on their behalf; `not_found` if they are disabled",
  roles: ["service"],
  input: z.object({ userId: id }),
  output: userCaller,
});

export const authenticateKey = operation({
  owner: "identity",
  name: "authenticate-key",
  summary: "Say which school holds an inference key, or none for the operator's token; else `unauthenticated`",
  roles: ["service"],
  input: z.object({ token: z.string() }),
  output: z.object({ school: id.optional() }),
});

export const pupilsInCare = operation({
  owner: "identity",
  name: "pupils-in-care",
  summary: "Say whose work and words a user may read: a teacher's classes, a guardian's children, or the whole school",
  roles: ["service"],
  input: z.object({ userId: id }),
  output: z.object({ wholeSchool: z.boolean(), pupilIds: z.array(id) }),
});

export const recordAudit = operation({
  owner: "identity",
  name: "record-audit",
  summary: "Log a staff read or an administrative act",
  roles: ["service"],
  input: z.object({ actorId: id, action: z.string(), subjectId: id.optional(), resourceId: id.optional() }),
  output: nothing,
});
