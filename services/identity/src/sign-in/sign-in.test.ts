import { describe, expect, it } from "vitest";
import { createApi, requestFor } from "#client";
import * as identity from "#contracts/identity";
import { createClass, issueCards, issueCodes, resetPassword, revokeCard, updateUser } from "#contracts/people";
import { resetAdmin } from "#contracts/schools";
import { useStack } from "#testing";

const { changePassword, createKey, createSignInLink, createUser, enterByLink, signIn, signOut, whoAmI } = identity;
const stack = await useStack({ services: ["gateway", "identity"], settings: { QIFA_TRUSTED_PROXIES: "127.0.0.1" } });
const school = await stack.newSchool();
const password = "correct horse";
const as = ({ token }) => createApi({ url: stack.url, token });
const enter = async (username, typed) =>
  as(await stack.anonymous.call(signIn, { school: school.slug, username, password: typed }));
const follow = async (link) => as(await stack.anonymous.call(enterByLink, link));
const refusal = { code: "unauthenticated" };

async function statusFrom(address, username, typed) {
  const { path, ...request } = requestFor(signIn, { school: school.slug, username, password: typed });
  return (await fetch(stack.url + path, { ...request, headers: { ...request.headers, "x-forwarded-for": address } }))
    .status;
}

describe("a password", () => {
  it("signs in however a tablet capitalises the username, and only in its own school", async () => {
    const { id } = await school.add("teacher", { username: "wang", password });
    expect(await (await enter(" Wang", password)).call(whoAmI, {})).toMatchObject({ id, roles: ["teacher"] });
    await expect(enter("wang", "wrong")).rejects.toMatchObject(refusal);
    const elsewhere = { school: (await stack.newSchool()).slug, username: "wang", password };
    await expect(stack.anonymous.call(signIn, elsewhere)).rejects.toMatchObject(refusal);
  });

  it("is stored only as an Argon2id hash, and a token only as a digest", async () => {
    const { id, token } = await school.add("teacher", { password });
    const db = stack.database("identity");
    expect((await db.collection("users").findOne({ _id: id })).passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2/);
    expect(JSON.stringify(await db.collection("credentials").find().toArray())).not.toContain(token);
  });

  it("is changed only with the current one, which ends every other sign-in", async () => {
    const other = await school.add("teacher", { password });
    const here = await enter(other.username, password);
    await expect(here.call(changePassword, { password: "another one" })).rejects.toMatchObject({
      code: "invalid_input",
    });
    await here.call(changePassword, { current: password, password: "another one" });
    await expect(other.call(whoAmI, {})).rejects.toMatchObject(refusal);
    expect((await here.call(whoAmI, {})).id).toBe(other.id);
    await expect(enter(other.username, password)).rejects.toMatchObject(refusal);
    await enter(other.username, "another one");
  });

  it("is reset to a code that works once, however it is typed, and asks for a new password", async () => {
    const pupil = await school.add("pupil", { password });
    const { code } = await school.admin.call(resetPassword, { id: pupil.id });
    await expect(pupil.call(whoAmI, {})).rejects.toMatchObject(refusal);
    await expect(enter(pupil.username, password)).rejects.toMatchObject(refusal);

    const entered = await enter(pupil.username, code.toLowerCase().replaceAll("-", " "));
    await expect(enter(pupil.username, code)).rejects.toMatchObject(refusal);
    expect((await entered.call(whoAmI, {})).needsPassword).toBe(true);
    await entered.call(changePassword, { password: "my own secret" });
    await enter(pupil.username, "my own secret");
  });

  it("is left alone when codes are printed again for the pupils who have none", async () => {
    const [settled, waiting] = [await school.add("pupil", { password }), await school.add("pupil")];
    const { items } = await school.admin.call(issueCodes, { pupilIds: [settled.id, waiting.id] });
    expect(items.map(({ username }) => username)).toEqual([waiting.username]);
    await enter(waiting.username, items[0].code);
    await enter(settled.username, password);
  });

  it("of a locked-out admin is reset by the operator", async () => {
    const { id, slug } = await stack.newSchool();
    const { code } = await stack.operator.call(resetAdmin, { id, username: "admin" });
    const admin = as(await stack.anonymous.call(signIn, { school: slug, username: "admin", password: code }));
    expect((await admin.call(whoAmI, {})).roles).toEqual(["admin"]);
  });
});

it("stops guessing at one account, but not its classmates behind that address, nor its owner at home", async () => {
  const [target, classmate] = [await school.add("pupil", { password }), await school.add("pupil", { password })];
  const guesses = await Promise.all(
    Array.from({ length: 20 }, (_, n) => statusFrom("10.0.0.1", target.username, `guess ${n}`)),
  );
  expect(guesses).toContain(429);
  expect(await statusFrom("10.0.0.1", target.username, password)).toBe(429);
  expect(await statusFrom("10.0.0.1", classmate.username, password)).toBe(200);
  expect(await statusFrom("10.0.0.2", target.username, password)).toBe(200);

  const { code } = await school.admin.call(resetPassword, { id: target.id });
  expect(await statusFrom("10.0.0.1", target.username, code)).toBe(200);
});

it("ends a sign-in at once on signing out, and all of them on being disabled", async () => {
  const teacher = await school.add("teacher", { password });
  const second = await enter(teacher.username, password);
  await second.call(signOut, {});
  await expect(second.call(whoAmI, {})).rejects.toMatchObject(refusal);

  await teacher.call(whoAmI, {});
  await school.admin.call(updateUser, { id: teacher.id, disabled: true });
  await expect(teacher.call(whoAmI, {})).rejects.toMatchObject(refusal);
  await expect(enter(teacher.username, password)).rejects.toMatchObject(refusal);
});

it("follows a link once, and takes neither a link nor a card for a sign-in itself", async () => {
  const { id } = await school.admin.call(createUser, { username: "linked", name: "小林", role: "pupil" });
  const link = await school.admin.call(createSignInLink, { userId: id, path: "/chat/1" });
  const [card] = (await school.admin.call(issueCards, { pupilIds: [id] })).items;
  for (const held of [link, card]) await expect(as(held).call(whoAmI, {})).rejects.toMatchObject(refusal);
  expect((await stack.anonymous.call(enterByLink, link)).path).toBe("/chat/1");
  await expect(follow(link)).rejects.toMatchObject(refusal);
});

it("lets a card in again and again, until it is replaced or revoked, and never lets it set a password", async () => {
  const [teacher, pupil] = [await school.add("teacher"), await school.add("pupil")];
  await school.admin.call(createClass, { name: "一年级1班", teacherIds: [teacher.id], pupilIds: [pupil.id] });
  const print = async () => (await teacher.call(issueCards, { pupilIds: [pupil.id] })).items[0];

  const lost = await print();
  await follow(lost);
  const finder = await follow(lost);
  await expect(finder.call(changePassword, { password })).rejects.toMatchObject({ code: "invalid_input" });
  const replacement = await print();
  await expect(finder.call(whoAmI, {})).rejects.toMatchObject(refusal);
  await expect(follow(lost)).rejects.toMatchObject(refusal);

  expect((await (await follow(replacement)).call(whoAmI, {})).id).toBe(pupil.id);
  await teacher.call(revokeCard, { id: pupil.id });
  await expect(follow(replacement)).rejects.toMatchObject(refusal);
});

it("keeps an inference key to the proxy, and a personal key to its maker, until each is revoked", async () => {
  const researcher = await school.add("researcher");
  const inference = await school.admin.call(createKey, { name: "图书馆" });
  const personal = await researcher.call(createKey, { name: "脚本", kind: "personal" });
  const holderOf = ({ token }) => stack.kit.asService().call(identity.authenticateKey, { token });

  expect(await holderOf(inference)).toEqual({ school: school.id });
  await expect(as(inference).call(whoAmI, {})).rejects.toMatchObject(refusal);
  expect((await as(personal).call(whoAmI, {})).id).toBe(researcher.id);
  await expect(holderOf(personal)).rejects.toMatchObject(refusal);

  for (const { id } of [inference, personal]) await school.admin.call(identity.revokeKey, { id });
  await expect(holderOf(inference)).rejects.toMatchObject(refusal);
  await expect(as(personal).call(whoAmI, {})).rejects.toMatchObject(refusal);
});
