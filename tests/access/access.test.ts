import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, describe, expect, it } from "vitest";
import { publicOperations } from "#contracts/catalogue";
import { createClass, updateUser } from "#contracts/people";
import { useStack } from "#testing";
import { EVERYONE, MEMBERS, type Row, type World } from "./row.ts";

const table: Record<string, Row> = Object.assign(
  {},
  ...Object.values(import.meta.glob("./tables/*.ts", { eager: true, import: "default" })),
);
const routes = publicOperations.map((operation) => [`${operation.route.method} ${operation.route.path}`, operation]);
const ID = /[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[\da-f]{4}-[\da-f]{12}/g;

const receiver = createServer((_, response) => response.end("{}")).listen(0, "127.0.0.1");
await once(receiver, "listening");
afterAll(() => receiver.close());
const receiverUrl = `http://127.0.0.1:${receiver.address().port}`;
const stack = await useStack({ settings: { QIFA_WEBHOOK_ORIGINS: receiverUrl, QIFA_CONNECTOR_ORIGINS: receiverUrl } });

async function populate(mark): Promise<World> {
  const school = await stack.newSchool();
  const add = (role, details) => school.add(role, { name: `${mark} ${role}`, researchConsent: true, ...details });
  async function family(name) {
    const teacher = await add("teacher");
    const { id: classId } = await school.admin.call(createClass, { name: `${mark} ${name}`, teacherIds: [teacher.id] });
    const pupil = await add("pupil", { classId });
    return { teacher, classId, pupil, guardian: await add("guardian", { childIds: [pupil.id] }) };
  }
  const [own, other] = [await family("A"), await family("B")];
  return {
    ...own,
    stack,
    receiverUrl,
    school,
    admin: school.admin,
    otherTeacher: other.teacher,
    otherPupil: other.pupil,
    otherGuardian: other.guardian,
    researcher: await add("researcher"),
    safeguarding: await add("safeguarding"),
    async newPupil() {
      const pupil = await add("pupil", { classId: own.classId });
      await school.admin.call(updateUser, { id: own.guardian.id, childIds: [own.pupil.id, pupil.id] });
      return pupil;
    },
  };
}
const [home, away] = [await populate("HOME"), await populate("AWAY")];
const callers = { ...home, operator: stack.operator, anonymous: stack.anonymous };
const homeIds = [home.school.id, home.classId, ...MEMBERS.map((who) => home[who].id)];

async function attempt(caller, operation, input) {
  // Signing out would end the sign-in that the remaining rows need.
  const sender = operation.route.session === "ends" ? stack.anonymous : caller;
  const response = await sender.fetch(operation, input);
  const isFeed = response.headers.get("content-type")?.includes("event-stream");
  return { status: response.status, body: isFeed ? ((await response.body.cancel()) ?? "") : await response.text() };
}

it("has a row for every route, and a route for every row", () => {
  expect(Object.keys(table).sort()).toEqual(routes.map(([route]) => route).sort());
});

describe.each(routes.filter(([route]) => route in table))("%s", (route, operation) => {
  const { allowed, input = () => ({}), otherSchool, status } = table[route];

  it("admits exactly those whom the table allows, and shows another school nothing", async () => {
    const shared = await input(home);
    const named = JSON.stringify(shared).match(ID) ?? [];

    for (const who of EVERYONE.filter((who) => !allowed.includes(who))) {
      const refusals = who === "anonymous" ? [401] : [403, 404];
      expect.soft(refusals, who).toContain((await attempt(callers[who], operation, shared)).status);
    }

    for (const who of MEMBERS) {
      const isAllowed = allowed.includes(who);
      const isOurs = named.length > 0 && !otherSchool;
      const answer = await attempt(away[who], operation, isAllowed && named.length === 0 ? await input(home) : shared);
      const label = `another school's ${who}: ${answer.body.slice(0, 200)}`;
      if (!isAllowed && !otherSchool) expect.soft([403, 404], label).toContain(answer.status);
      else if (isOurs) expect.soft(answer.status, label).toBe(404);
      else expect.soft(answer.status, label).toBeLessThan(Math.max(500, (status ?? 0) + 1));
      const leaked = ["HOME", ...homeIds].filter((secret) => answer.body.includes(secret) && !named.includes(secret));
      expect.soft(leaked, label).toEqual([]);
    }

    for (const who of allowed) {
      const answer = await attempt(callers[who], operation, await input(home));
      expect.soft(answer.status, `${who}: ${answer.body.slice(0, 200)}`).toBe(status ?? 200);
    }
  });
});
