import { z } from "zod";
import { displayName, username } from "./identity.ts";
import { operation } from "./operation.ts";
import { id, nothing, pageOf, timestamp } from "./shapes.ts";

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const schoolSettings = z.object({
  name: displayName,
  timeZone: z.string().max(64).refine(isTimeZone, "must be a time zone such as Asia/Shanghai"),
  /** How long conversations, and pupils who have left, are kept. */
  retentionDays: z.int().min(30).max(3650),
});

export const school = schoolSettings.extend({ id, slug: z.string(), timeZone: z.string(), createdAt: timestamp });
export type School = z.infer<typeof school>;

export const listSchools = operation({
  owner: "identity",
  name: "list-schools",
  summary: "List every school",
  roles: ["operator", "service"],
  route: { method: "GET", path: "/api/schools" },
  input: nothing,
  output: pageOf(school),
});

export const resetAdmin = operation({
  owner: "identity",
  name: "reset-admin",
  summary: "Give a locked-out admin a one-time code; the school's audit log shows it",
  roles: ["operator"],
  route: { method: "POST", path: "/api/schools/:id/admin-reset" },
  input: z.object({ id, username }),
  output: z.object({ code: z.string() }),
});

export const getSchool = operation({
  owner: "identity",
  name: "get-school",
  summary: "Read the school's settings",
  roles: ["admin", "service"],
  route: { method: "GET", path: "/api/school" },
  input: nothing,
  output: school,
});

export const updateSchool = operation({
  owner: "identity",
  name: "update-school",
  summary: "Change the school's name, time zone or retention",
  roles: ["admin"],
  route: { method: "PATCH", path: "/api/school" },
  input: schoolSettings.partial(),
  output: school,
});

export const safeguardingStaff = operation({
  owner: "identity",
  name: "safeguarding-staff",
  summary: "List who is told of an incident, in order: the admins until some are `named`",
  roles: ["admin", "safeguarding", "service"],
  route: { method: "GET", path: "/api/school/safeguarding" },
  input: nothing,
  output: z.object({ named: z.boolean(), staff: z.array(z.object({ id, name: z.string() })) }),
});

export const setSafeguardingStaff = operation({
  owner: "identity",
  name: "set-safeguarding-staff",
  summary: "Name the safeguarding staff, in the order in which they are told",
  roles: ["admin"],
  route: { method: "PUT", path: "/api/school/safeguarding" },
  input: z.object({ userIds: z.array(id).max(50) }),
  output: nothing,
});

export const directory = z.object({
  url: z.url({ protocol: /^ldaps?$/, error: "must start with ldap:// or ldaps://" }).max(300),
  /** Over `ldap://`, passwords travel under StartTLS unless this is set. */
  unencrypted: z.boolean().default(false),
  /** PEM, for a directory whose certificate no public authority signed. */
  caCertificate: z.string().max(20_000).optional(),
  bindDn: z.string().min(1).max(500),
  bindPassword: z.string().min(1).max(200),
  baseDn: z.string().min(1).max(500),
  usernameAttribute: z
    .string()
    .regex(/^[a-z][a-z\d-]{0,63}$/i, "must be an attribute such as uid or sAMAccountName")
    .default("uid"),
});
export type Directory = z.infer<typeof directory>;

export const getDirectory = operation({
  owner: "identity",
  name: "get-directory",
  summary: "Read the school's LDAP settings, less the password",
  roles: ["admin"],
  route: { method: "GET", path: "/api/school/directory" },
  input: nothing,
  output: z.object({ directory: directory.omit({ bindPassword: true }).nullable() }),
});

export const setDirectory = operation({
  owner: "identity",
  name: "set-directory",
  summary: "Try an LDAP directory, and from then on check passwords against it; null disconnects it",
  roles: ["admin"],
  route: { method: "PUT", path: "/api/school/directory" },
  input: z.object({ directory: directory.nullable() }),
  output: nothing,
  timeoutMs: 30_000,
});
