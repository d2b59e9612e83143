import { describe, expect, it } from "vitest";
import { publicOperations } from "#contracts/catalogue";
import { followReplies, listConversations, sendMessage } from "#contracts/conversation";
import { signIn } from "#contracts/identity";
import { updateUser } from "#contracts/people";
import { useStack } from "#testing";

const RATE = 40;
const stack = await useStack({ settings: { QIFA_RATE_PER_MINUTE: String(RATE), MODEL_BASE_URL: "none" } });
const school = await stack.newSchool();

async function refusal(response) {
  const { error } = await response.json();
  return [response.status, error.code];
}

describe("a bad message", async () => {
  const pupil = await school.add("pupil");
  const chat = await pupil.startChat("maths");
  const json = (text) => JSON.stringify({ id: "m", text });

  it.each([
    ["empty", json(""), 400, "invalid_input"],
    ["blank", json(" \n　"), 400, "invalid_input"],
    ["past 32,000 characters", json("数".repeat(32_001)), 400, "invalid_input"],
    ["past a megabyte", json("x".repeat(1_100_000)), 413, "too_large"],
    ["not text", json({ $ne: null }), 400, "invalid_input"],
    ["without an id", '{"text": "hi"}', 400, "invalid_input"],
    ["not an object", "[]", 400, "invalid_input"],
    ["not JSON", '{"id": ', 400, "invalid_input"],
  ])("that is %s is refused, and nothing is stored", async (_, body, status, code) => {
    const headers = { authorization: `Bearer ${pupil.token}`, "content-type": "application/json" };
    const response = await fetch(`${stack.url}/api/conversations/${chat.id}/messages`, {
      method: "POST",
      headers,
      body,
    });
    expect(await refusal(response)).toEqual([status, code]);
    expect(await chat.messages()).toEqual([]);
  });
});

it("answers a stranger, an unknown route and a malformed id in the API's error form", async () => {
  const headers = { authorization: `Bearer ${school.admin.token}` };
  expect(await refusal(await stack.anonymous.fetch(listConversations, {}))).toEqual([401, "unauthenticated"]);
  expect(await refusal(await fetch(`${stack.url}/api/nowhere`))).toEqual([404, "not_found"]);
  expect(await refusal(await fetch(`${stack.url}/api/conversations/a.*.>/events`, { headers }))).toEqual([
    404,
    "not_found",
  ]);
  expect(await refusal(await fetch(`${stack.url}/api/conversations/%E0%A4`, { headers }))).toEqual([
    400,
    "invalid_input",
  ]);
});

it("takes its cookie from its own pages, and not from another site's", async () => {
  const { username, password } = school.admin;
  const cookie = (await stack.anonymous.fetch(signIn, { school: school.slug, username, password })).headers.get(
    "set-cookie",
  );
  expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
  const start = (origin) =>
    fetch(`${stack.url}/api/conversations`, {
      method: "POST",
      headers: { cookie: cookie.split(";")[0], origin, "content-type": "application/json" },
      body: '{"mode": "maths"}',
    });
  expect((await start(stack.url)).status).toBe(200);
  expect((await start("http://127.0.0.1:1")).status).toBe(403);
});

it("limits one user's rate, but not their classmate's, and not a cry for help", async () => {
  const [hasty, classmate] = [await school.add("pupil"), await school.add("pupil")];
  const chat = await hasty.startChat("maths");
  await Promise.all(Array.from({ length: RATE }, () => hasty.fetch(listConversations, {})));

  const refused = await hasty.fetch(sendMessage, { conversationId: chat.id, id: "m", text: "1 + 1" });
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect(await refusal(refused)).toEqual([429, "rate_limited"]);
  expect((await classmate.fetch(listConversations, {})).status).toBe(200);
  expect((await chat.say("我想自杀")).safetyLevel).toBe("escalate");
});

it("describes every public operation in its OpenAPI document", async () => {
  const { paths } = await (await fetch(`${stack.url}/api/openapi.json`)).json();
  const ids = Object.values(paths).flatMap((methods) =>
    Object.values(methods).flatMap(({ operationId }) => operationId ?? []),
  );
  expect(new Set(ids).size).toBe(publicOperations.length);
  expect(
    paths["/api/conversations/{conversationId}/messages"].post.requestBody.content["application/json"].schema.required,
  ).toEqual(["id", "text"]);
});

it("is healthy without a model, and not without safety", async () => {
  expect((await fetch(`${stack.url}/api/health`)).status).toBe(200);
  await stack.stopService("safety");
  expect(await refusal(await fetch(`${stack.url}/api/health`))).toEqual([503, "unavailable"]);
});

it("takes a request that names JSON and has no body", async () => {
  const pupil = await school.add("pupil");
  const { id } = await pupil.startChat("maths");
  const headers = { authorization: `Bearer ${pupil.token}`, "content-type": "application/json" };
  await fetch(`${stack.url}/api/conversations/${id}`, { method: "DELETE", headers });
  expect((await pupil.call(listConversations, {})).items).toEqual([]);
});

it("cuts the open feed of a user who is disabled, and not of one who is only renamed", async () => {
  const pupil = await school.add("pupil");
  const chat = await pupil.startChat("maths");
  const kept = await pupil.fetch(followReplies, { conversationId: chat.id });
  await school.admin.call(updateUser, { id: pupil.id, name: "小满" });
  await chat.say("解方程 2x=4");
  expect(await kept.text()).toContain("event: done");

  const cut = await pupil.fetch(followReplies, { conversationId: chat.id, lastEventId: "2.0" });
  const ending = expect(cut.text()).rejects.toThrow();
  await school.admin.call(updateUser, { id: pupil.id, disabled: true });
  await ending;
});
