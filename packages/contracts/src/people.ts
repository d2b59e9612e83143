import { z } from "zod";
import { role } from "./caller.ts";
import { displayName, username } from "./identity.ts";
import { operation, streamOperation } from "./operation.ts";
import { fileChunk, id, nothing, pageOf, paging, timestamp, upload } from "./shapes.ts";

export const person = z.object({
  id,
  name: z.string(),
  username: z.string(),
  roles: z.array(role),
  disabled: z.boolean(),
  studentNumber: z.string().optional(),
  classId: id.optional(),
  className: z.string().optional(),
  /** The school year, 1 to 12, where the class's name states it. */
  grade: z.int().optional(),
  age: z.int().optional(),
  /** A guardian's answers. One that is absent was never recorded. */
  consent: z.object({ tutor: z.boolean().optional(), research: z.boolean().optional() }),
  mayUseTutor: z.boolean(),
  childIds: z.array(id),
  /** When a pupil who has left, or whose consent was withdrawn, will be erased. */
  eraseAt: timestamp.optional(),
});
export type Person = z.infer<typeof person>;

export const schoolClass = z.object({
  id,
  name: z.string(),
  grade: z.int().optional(),
  teacherIds: z.array(id),
  pupilIds: z.array(id),
});
export type SchoolClass = z.infer<typeof schoolClass>;

export const findPeople = operation({
  owner: "identity",
  name: "find-people",
  summary: "Look up the school's people who meet every condition given; an erased one is simply absent",
  roles: ["service"],
  input: z.object({
    ids: z.array(id).optional(),
    role: role.optional(),
    classIds: z.array(id).optional(),
    name: z.string().optional(),
    guardiansOf: id.optional(),
    researchConsent: z.literal(true).optional(),
  }),
  output: z.object({ items: z.array(person) }),
});

export const findClasses = operation({
  owner: "identity",
  name: "find-classes",
  summary: "Look up the school's classes, or a teacher's, with their teachers and pupils",
  roles: ["service"],
  input: z.object({ ids: z.array(id).optional(), teacherId: id.optional() }),
  output: z.object({ items: z.array(schoolClass) }),
});

export const listUsers = operation({
  owner: "identity",
  name: "list-users",
  summary: "List the school's people or, for a teacher or guardian, the pupils in their care",
  roles: ["admin", "safeguarding", "teacher", "guardian"],
  route: { method: "GET", path: "/api/users" },
  input: z.object({
    role: z.array(role).max(6).optional(),
    classId: id.optional(),
    search: z.string().max(100).optional(),
    ...paging,
  }),
  output: pageOf(person),
});

export const listChildren = operation({
  owner: "identity",
  name: "list-children",
  summary: "List a guardian's own children",
  roles: ["guardian"],
  route: { method: "GET", path: "/api/me/children" },
  input: nothing,
  output: pageOf(person),
});

export const getUser = operation({
  owner: "identity",
  name: "get-user",
  summary: "Describe a person in one's care, with a guardian's children",
  roles: ["admin", "safeguarding", "teacher", "guardian"],
  route: { method: "GET", path: "/api/users/:id" },
  input: z.object({ id }),
  output: person.extend({ children: z.array(z.object({ id, name: z.string() })) }),
});

export const updateUser = operation({
  owner: "identity",
  name: "update-user",
  summary: "Change a person; disabling them ends their sign-ins at once",
  roles: ["admin"],
  route: { method: "PATCH", path: "/api/users/:id" },
  input: z.object({
    id,
    name: displayName.optional(),
    username: username.optional(),
    roles: z.array(role).min(1).max(6).optional(),
    age: z.int().min(3).max(120).optional(),
    classId: id.nullable().optional(),
    childIds: z.array(id).max(20).optional(),
    disabled: z.boolean().optional(),
  }),
  output: person,
});

export const resetPassword = operation({
  owner: "identity",
  name: "reset-password",
  summary: "Replace a person's password with a one-time code; a teacher may for their own pupils",
  roles: ["admin", "teacher"],
  route: { method: "POST", path: "/api/users/:id/reset" },
  input: z.object({ id }),
  output: z.object({ code: z.string() }),
});

export const issueCodes = operation({
  owner: "identity",
  name: "issue-codes",
  summary: "Give a fresh one-time code to each of these pupils who has not yet chosen a password",
  roles: ["admin", "teacher"],
  route: { method: "POST", path: "/api/codes" },
  input: z.object({ pupilIds: z.array(id).min(1).max(500) }),
  output: z.object({ items: z.array(z.object({ name: z.string(), username: z.string(), code: z.string() })) }),
});

export const issueCards = operation({
  owner: "identity",
  name: "issue-cards",
  summary: "Make pupils' cards, each a QR code of `/enter#<token>`; their earlier cards stop working",
  roles: ["admin", "teacher"],
  route: { method: "POST", path: "/api/cards" },
  input: z.object({ pupilIds: z.array(id).min(1).max(500) }),
  output: z.object({ items: z.array(z.object({ pupil: person, token: z.string() })) }),
});

export const revokeCard = operation({
  owner: "identity",
  name: "revoke-card",
  summary: "Revoke a pupil's card, and end the sign-ins made with it",
  roles: ["admin", "teacher"],
  route: { method: "DELETE", path: "/api/users/:id/card" },
  input: z.object({ id }),
  output: nothing,
});

export const listClasses = operation({
  owner: "identity",
  name: "list-classes",
  summary: "List the school's classes or, for a teacher, their own",
  roles: ["admin", "safeguarding", "teacher"],
  route: { method: "GET", path: "/api/classes" },
  input: nothing,
  output: pageOf(schoolClass.extend({ teacherNames: z.array(z.string()), awaitingConsent: z.int() })),
});

const teacherIds = z.array(id).max(50);

export const createClass = operation({
  owner: "identity",
  name: "create-class",
  summary: "Create a class, and move any pupils named into it",
  roles: ["admin"],
  route: { method: "POST", path: "/api/classes" },
  input: z.object({
    name: displayName,
    teacherIds: teacherIds.default([]),
    pupilIds: z.array(id).max(500).default([]),
  }),
  output: z.object({ id }),
});

export const updateClass = operation({
  owner: "identity",
  name: "update-class",
  summary: "Rename a class or name its teachers",
  roles: ["admin"],
  route: { method: "PATCH", path: "/api/classes/:id" },
  input: z.object({ id, name: displayName.optional(), teacherIds: teacherIds.optional() }),
  output: nothing,
});

export const deleteClass = operation({
  owner: "identity",
  name: "delete-class",
  summary: "Delete a class that has no pupils",
  roles: ["admin"],
  route: { method: "DELETE", path: "/api/classes/:id" },
  input: z.object({ id }),
  output: nothing,
});

export const inviteGuardians = operation({
  owner: "identity",
  name: "invite-guardians",
  summary: "Give a one-time code to a guardian of each pupil of a class whose guardians have not yet signed in",
  roles: ["admin"],
  route: { method: "POST", path: "/api/classes/:id/guardians" },
  input: z.object({ id }),
  output: z.object({ items: z.array(z.object({ pupilName: z.string(), username: z.string(), code: z.string() })) }),
});

/** A class whose `to` is null leaves the school. */
const promotion = z.object({
  classes: z.array(z.object({ id, from: z.string(), to: displayName.nullable() })).max(2000),
});

export const proposePromotion = operation({
  owner: "identity",
  name: "propose-promotion",
  summary: "Propose each class's name for next year, or that it leaves",
  roles: ["admin"],
  route: { method: "GET", path: "/api/promotion" },
  input: nothing,
  output: promotion,
});

export const promote = operation({
  owner: "identity",
  name: "promote",
  summary: "Move the school up a year, all or nothing; leavers are disabled, and erased when retention ends",
  roles: ["admin"],
  route: { method: "POST", path: "/api/promotion" },
  input: promotion,
  output: z.object({ renamedClasses: z.int(), leavers: z.int() }),
  timeoutMs: 60_000,
});

export const importRoster = operation({
  owner: "identity",
  name: "import-roster",
  summary: "Add or update pupils and classes from xlsx or CSV; with any problem, or `dryRun`, nothing is stored",
  roles: ["admin"],
  route: { method: "POST", path: "/api/rosters", maxUploadBytes: 20 * 1024 * 1024 },
  input: z.object({ file: upload, dryRun: z.boolean().default(false) }),
  output: z.object({
    imported: z.boolean(),
    pupils: z.array(
      z.object({
        studentNumber: z.string(),
        name: z.string(),
        className: z.string(),
        change: z.enum(["new", "updated", "unchanged"]),
        /** A new pupil's one-time code, shown only this once. Their username is their student number. */
        code: z.string().optional(),
      }),
    ),
    problems: z.array(z.object({ sheet: z.string().optional(), row: z.int(), message: z.string() })),
  }),
  timeoutMs: 180_000,
});

export const downloadRoster = streamOperation({
  owner: "identity",
  name: "download-roster",
  summary: "Download the school's roster as xlsx, ready to edit and import again",
  roles: ["admin"],
  route: { method: "GET", path: "/api/rosters/current" },
  produces: "file",
  input: nothing,
  output: fileChunk,
});
