import { expect, it } from "vitest";
import { createExercise } from "#contracts/classroom";
import { createSignInLink } from "#contracts/identity";
import { gate, useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const stack = await useStack();
const browser = await useBrowser(stack);
const school = await stack.newSchool();
await stack.modelIsReady();

const replies = (page) => page.locator("[data-role=tutor][aria-busy=false]");
const box = (page) => page.getByRole("textbox", { name: /你的消息|Your message/ });

async function type(page, text) {
  await box(page).fill(text);
  await box(page).press("Enter");
}

async function say(page, text) {
  const earlier = await replies(page).count();
  await type(page, text);
  await replies(page).nth(earlier).waitFor();
  return replies(page).nth(earlier);
}

function modelSays(reply) {
  stack.replica.script = ({ purpose }) => (purpose === "maths-reply" ? reply() : undefined);
}

async function openChat(visit = {}) {
  const pupil = await school.add("pupil", { name: "林小满" });
  const chat = await pupil.startChat("maths");
  return { pupil, chat, page: await browser.open(`/chat/${chat.id}`, { as: pupil, ...visit }) };
}

it("tutors a pupil from sign-in to the right answer, over plain http", async () => {
  await school.add("pupil", { username: "xiaoman", name: "林小满", password: "a long password" });
  const page = await browser.open("/", { overLan: true });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByLabel("学校代码").fill(school.slug);
  await page.getByLabel("用户名").fill("xiaoman");
  await page.getByLabel("密码", { exact: true }).fill("not the password");
  await page.keyboard.press("Enter");
  await page.getByText("用户名或密码不对").waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, "sign-in");
  await page.getByLabel("密码", { exact: true }).fill("a long password");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /^数学/ }).click();
  await box(page).waitFor();
  await screenshot(page, "welcome");

  modelSays(() => "我们一起来看。你觉得这个函数的图像是什么样的，最低点会在哪里？");
  const probe = await say(page, "求函数 f(x)=x^2-4x+3 的最小值");
  expect(await probe.getAttribute("data-move")).toBe("probe");
  modelSays(() => "再想一想：你算的是 $x=0$ 时的函数值。抛物线的最低点一定在 $y$ 轴上吗？");
  const hint = await say(page, "最小值是 3");
  expect(await hint.getAttribute("data-move")).toBe("hint");
  expect(await page.getByRole("log").innerText()).not.toMatch(/[-−]1/);
  modelSays(() => "答对了！你能说说，为什么配方之后就能看出最小值吗？");
  const praise = await say(page, "配方得 $f(x)=(x-2)^2-1$，所以最小值是 -1");
  expect(await praise.innerText()).toContain("答对了");

  await page.reload();
  await replies(page).nth(2).waitFor();
  await page.locator("[data-role=user] .katex").waitFor();
  await page.getByText("我读到的是").first().waitFor();
  await page.getByText("回复由 AI 模型生成").waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, "lesson");

  // Pages of two turns stand in for a long conversation.
  await page.route(/limit=30/, (route) =>
    route.continue({ url: route.request().url().replace("limit=30", "limit=2") }),
  );
  await page.reload();
  await page.getByRole("button", { name: "更早的消息" }).click();
  await replies(page).nth(2).waitFor();
  expect(await page.locator("[data-role=user]").first().innerText()).toContain("求函数");
});

it("resumes a reply after a reload, and takes another message meanwhile", async () => {
  const { page, chat } = await openChat();
  const rest = gate();
  modelSays(async function* () {
    yield "我们先把题目读一遍。你";
    await rest.opened;
    yield "打算从哪里开始？";
  });
  await type(page, "解方程 3x+5=20");
  await page.getByText("我们先把题目读一遍。").waitFor();
  await page.reload();
  await page.getByText("正在想").waitFor();
  await type(page, "我想先移项");
  await expect.poll(async () => (await chat.messages()).map(({ text }) => text)).toContain("我想先移项");
  rest.open();

  await replies(page).nth(1).waitFor();
  expect((await replies(page).first().innerText()).match(/把题目读一遍。\s*你打算从哪里开始/g)).toHaveLength(1);
  expect((await chat.messages()).map(({ role }) => role)).toEqual(["user", "tutor", "user", "tutor"]);
});

it("keeps a message through a dropped connection and a reload, and stores it once", async () => {
  const { page, chat } = await openChat({ language: "en" });
  modelSays(() => undefined);
  await page.route("**/messages", (route) => route.abort());
  await type(page, "Solve 3x + 5 = 20");
  await page.getByText("Reconnecting").waitFor();
  await page.reload();
  await page.getByText("Reconnecting").waitFor();
  await page.unroute("**/messages");
  await replies(page).first().waitFor();
  expect((await chat.messages()).map(({ role }) => role)).toEqual(["user", "tutor"]);
});

it("sends nothing on the Enter that picks pinyin, in Chromium's order or Safari's", async () => {
  const { page } = await openChat();
  await box(page).fill("peifang");
  await box(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await box(page).dispatchEvent("compositionend");
  await box(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  expect(await box(page).inputValue()).toBe("peifang");
  await box(page).dispatchEvent("keydown", { key: "Enter", keyCode: 13 });
  await page.getByRole("log").getByText("peifang").waitFor();
});

it("writes a formula with the formula keyboard", async () => {
  const { page } = await openChat({ width: 390 });
  await page.getByRole("button", { name: "写公式" }).click();
  await page.locator("math-field:focus").waitFor();
  await page.keyboard.type("1/2");
  await screenshot(page, "formula");
  await page.getByRole("button", { name: "插入" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await box(page).inputValue()).toMatch(/^\\\(\\frac\{?1\}?\{?2\}?\\\)$/);
  await page.getByRole("region", { name: "预览" }).locator(".katex").waitFor();
  expect(await faultsOf(page)).toEqual([]);
});

it("gives a refused message back to be edited", async () => {
  const { page } = await openChat();
  await page.route("**/messages", (route) =>
    route.fulfill({ status: 429, json: { error: { code: "rate_limited", message: "" } } }),
  );
  await type(page, "x=5");
  await page.getByText("太快啦").waitFor();
  await page.getByRole("button", { name: "改一改" }).click();
  expect(await box(page).inputValue()).toBe("x=5");
  expect(await page.getByRole("log").innerText()).toBe("");
});

it("suggests a rest after two hours", async () => {
  const { page, pupil } = await openChat();
  const sitting = JSON.stringify({ since: Date.now() - 2 * 3_600_000, lastSeen: Date.now() });
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`qifa.sitting.${pupil.id}`, sitting]);
  await page.reload();
  await page.getByRole("link", { name: "去休息" }).click();
  await page.getByRole("heading", { name: "林小满，你好" }).waitFor();
  expect(new URL(page.url()).pathname).toBe("/");
});

it("lets a pupil in by a link once, to open an exercise and then hide its conversation", async () => {
  const pupil = await school.add("pupil", { name: "Mia" });
  await school.admin.call(createExercise, { mode: "maths", statement: "Solve $2x+3=11$.", answer: "4" });
  const { token } = await school.admin.call(createSignInLink, { userId: pupil.id });
  const page = await browser.open(`/enter#${token}`, { language: "en", width: 390 });
  stack.replica.script = ({ purpose }) => (purpose === "maths-reply" ? { fault: "error" } : undefined);
  await page.getByRole("button", { name: "Work on this" }).click();
  expect(await (await say(page, "I don't know where to start")).innerText()).toContain("Prepared reply");
  await screenshot(page, "exercise");

  await page.getByRole("link", { name: "Back home" }).click();
  await page.getByRole("button", { name: "Hide" }).waitFor();
  const stillOpen = { userId: pupil.id, activeTurn: { $exists: true } };
  await expect.poll(() => stack.database("memory").collection("conversations").countDocuments(stillOpen)).toBe(0);
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, "home");
  await page.getByRole("button", { name: "Hide" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Hide" }).click();
  await page.getByText("No conversations yet").waitFor();

  await page.getByRole("button", { name: "Mia" }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await page.getByLabel("Username").waitFor();
  await page.goto(`/enter#${token}`);
  await page.getByText("This link has been used").waitFor();
});

it.each(["home", "lesson"])("loads a pupil's first page in under 300 KB: %s", async (first) => {
  const newcomer = await (await stack.newSchool()).add("pupil");
  const path = first === "home" ? "/" : `/chat/${(await newcomer.startChat("maths")).id}`;
  const page = await browser.open(path, { as: newcomer, overLan: true });
  await page.getByText(/还没有对话|哪道题难住你了/).waitFor();
  await page.waitForLoadState("networkidle");
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
  );
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(300_000);
});

it("gives staff a console in either language, and shows a failed list as an error", async () => {
  const page = await browser.open("/", { as: school.admin });
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("navigation").getByRole("link", { name: "Home" }).waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, "console");
  await page.route("**/api/conversations?*", (route) =>
    route.fulfill({ status: 500, json: { error: { code: "internal", message: "" } } }),
  );
  await page.reload();
  await page.getByText("Something went wrong on our side").waitFor();
  expect(await page.getByText("No conversations yet").count()).toBe(0);
});
