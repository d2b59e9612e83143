import { z } from "zod";
import { caller, role } from "./caller.ts";
import { operation } from "./operation.ts";
import { id, nothing } from "./shapes.ts";

const username = z.string().trim().min(1).max(100);
const password = z.string().min(8).max(200);

export const createSchool = operation({
  owner: "identity",
  name: "create-school",
  summary: "Create a school with its first admin",
  roles: ["operator"],
  route: { method: "POST", path: "/api/schools" },
  input: z.object({ slug: id, name: z.string().trim().min(1).max(200), admin: z.object({ username, password }) }),
  output: z.object({ id }),
});

export const signIn = operation({
  owner: "identity",
  name: "sign-in",
  summary: "Sign in with a password",
  roles: ["anyone"],
  route: { method: "POST", path: "/api/sessions", session: "starts" },
  input: z.object({ school: z.string().max(64), username, password: z.string().max(200) }),
  output: z.object({ token: z.string() }),
});

export const createUser = operation({
  owner: "identity",
  name: "create-user",
  summary: "Add a person to the school",
  roles: ["admin"],
  route: { method: "POST", path: "/api/users" },
  input: z.object({
    username,
    password,
    name: z.string().trim().min(1).max(100),
    role,
    age: z.int().min(3).max(120).optional(),
    guardianConsent: z.boolean().optional(),
  }),
  output: z.object({ id }),
});

export const authenticate = operation({
  owner: "identity",
  name: "authenticate",
  summary: "Say who holds a token; `unauthenticated` if nobody does",
  roles: ["service"],
  input: z.object({ token: z.string() }),
  output: caller,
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
