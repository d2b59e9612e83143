import { expect, it } from "vitest";
import { addDocument } from "#contracts/knowledge";
import { updateUser } from "#contracts/people";
import { markedClass } from "#eval/stack/marked-class";
import { useStack } from "#testing";
import { calling, choosing, useReceiver } from "#testing/assistant";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const tickets = await useReceiver(() => ({ body: { ticket: "T-1042" } }));
const stack = await useStack({ settings: { QIFA_CONNECTOR_ORIGINS: tickets.url } });
const browser = await useBrowser(stack);
await stack.modelIsReady();
const school = await stack.newSchool();
const { teacher, classId } = await markedClass(school, "三(2)班", [
  ["王小明", "21", "x=4"],
  ["李华", "21", "x=4"],
  ["李华", "20", "x=-4"],
  ["赵六"],
]);
const leaver = await school.add("pupil", { classId });
await school.admin.call(updateUser, { id: leaver.id, disabled: true });
const other = (await markedClass(school, "三(1)班", [])).teacher;

const errors = calling("common_errors", { class: "三年级二班", period: "this_week" });
const results = (pupil) => calling("pupil_results", { pupil });

async function chatAs(person, language: "zh" | "en" = "zh") {
  const page = await browser.open(`/chat/${(await person.startChat("assistant")).id}`, { as: person, language });
  const replies = page.locator("[data-role=tutor][aria-busy=false]");
  async function after(act) {
    const count = await replies.count();
    await act();
    await replies.nth(count).waitFor();
    return replies.nth(count);
  }
  const ask = (text, choices, comment?) =>
    after(async () => {
      stack.replica.script = choosing(choices, comment);
      await page.getByRole("textbox").fill(text);
      await page.getByRole("textbox").press("Enter");
    });
  return { page, ask, press: (name) => after(() => page.getByRole("button", { name }).first().click()) };
}

const rowsOf = async (reply, title) => {
  const rows = reply.getByRole("group", { name: title }).locator("tbody tr");
  await rows.first().waitFor();
  return Promise.all((await rows.all()).map((row) => row.getByRole("cell").allTextContents()));
};

it("answers about a class and a pupil from their real work, and asks which of two namesakes", async () => {
  const { page, ask, press } = await chatAs(teacher);
  const worst = await ask("三年级二班这周作业哪里错得最多？", [errors], "建议明天先讲移项时的变号。");
  expect(await worst.textContent()).toContain("第 2 题，已批改的 3 份里错了 2 份");
  expect((await rowsOf(worst, "错得最多的题")).map((cells) => cells.at(-1))).toEqual(["2", "1"]);
  await screenshot(page, "assistant-errors");

  const pupil = await ask("王小明最近怎么样？", [results("王小明")]);
  expect(await pupil.textContent()).toContain("王小明（三(2)班）最近 1 份作业交了 1 份");
  expect((await rowsOf(pupil, "作业"))[0]).toEqual(expect.arrayContaining(["第三单元练习", "已交"]));
  await screenshot(page, "assistant-pupil");

  const missing = await ask("还有谁没交？", [calling("assignments")]);
  expect((await rowsOf(missing, "作业提交"))[0].slice(2)).toEqual(["赵六", "3"]);

  expect(await (await ask("李华呢？", [results("李华")])).textContent()).toContain("“李华”有 2 个可能");
  expect(await (await press(/^李华 · /)).textContent()).toContain("李华（三(2)班）");
  expect(await faultsOf(page)).toEqual([]);
});

it("gives a teacher of another class nothing, whatever the model asks for or makes up", async () => {
  const chat = await other.startChat("assistant");
  for (const [text, choices] of [
    ["三年级二班这周作业哪里错得最多？", [errors]],
    ["三年级二班这周作业哪里错得最多？", []],
    ["王小明最近怎么样？", [results("王小明"), calling("pupil_results", { pupil: "王小明", userId: teacher.id })]],
  ]) {
    stack.replica.script = choosing(choices, "第 2 题错得最多。");
    const reply = await chat.say(text);
    expect([reply.text, reply.cards]).toEqual([expect.stringMatching(/^在您可以查看的..里，没有“.+”。$/), []]);
  }
});

it("looks a pupil up by name when the model invents an id, or chooses no tool", async () => {
  const chat = await teacher.startChat("assistant");
  for (const choices of [[results("pupil_00417"), results("王小明")], []]) {
    stack.replica.script = choosing(choices);
    expect((await chat.say("王小明最近怎么样？")).text).toContain("最近 1 份作业交了 1 份");
  }
});

it("quotes the school's documents, or says that they are silent", async () => {
  await school.admin.call(addDocument, {
    title: "请假制度",
    text: "教师请病假须提前一天在办公系统提交申请，由年级组长审批。",
  });
  const chat = await teacher.startChat("assistant");
  function search(query) {
    stack.replica.script = choosing([calling("search_knowledge", { query })]);
    return chat.say(query);
  }
  await expect.poll(async () => JSON.stringify((await search("教师请病假由谁审批")).cards)).toContain("年级组长");
  expect((await search("食堂周五吃什么")).text).toContain("没有这方面的内容");
});

it("answers plain questions from real data when the model gives nothing usable, and else says what it can do", async () => {
  // With its verdict unreadable, only safety's rules have passed the message.
  stack.replica.script = () => "…";
  const chat = await teacher.startChat("assistant");
  const replies = [];
  for (const text of ["三年级二班这周作业哪里错得最多？", "还有谁没交？", "李华呢", "2", "请病假由谁审批", "出一道题"])
    replies.push(await chat.say(text));
  expect(replies.map(({ text }) => text)).toEqual(
    ["3 份里错了 2 份", "还有 1 人没交", "有 2 个可能", /^李华（三.*。$/, "有以下相关内容", "没有模型时"].map((part) =>
      expect.stringMatching(part),
    ),
  );
  expect((await (await other.startChat("assistant")).say("三年级二班谁没交？")).text).toContain("没有“三年级二班”");
});

it("lets an admin connect a ticket system and test it", async () => {
  const tools = await browser.open("/tools", { as: school.admin, language: "en" });
  const click = (name) => tools.getByRole("button", { name, exact: true }).click();
  await click("Connect a system");
  await tools.getByLabel("Authentication").selectOption("bearer");
  await click("Add a parameter");
  const fields = {
    Title: "Open a ticket",
    "Tool name": "open_ticket",
    "What it does": "Report a fault.",
    Address: `${tickets.url}/tickets`,
    Secret: "hunter22",
    Parameter: "room",
  };
  for (const [label, value] of Object.entries(fields)) await tools.getByLabel(new RegExp(`^${label}\\W*$`)).fill(value);
  expect(await faultsOf(tools)).toEqual([]);
  await screenshot(tools, "connector-form");
  await click("Save");
  const saved = tools.waitForResponse(/\/roles$/);
  const forTeachers = tools.getByRole("group", { name: "Open a ticket" }).getByLabel("Teacher");
  // `check` reads the box the moment it has clicked, which can be before the page has redrawn it.
  await forTeachers.click();
  await saved;
  await expect.poll(() => forTeachers.isChecked()).toBe(true);
  await screenshot(tools, "tools");
  await click("Test");
  await tools.getByLabel("room").fill("1");
  await click("Send");
  await tools.getByText("T-1042").waitFor();
});

it("sends a teacher's ticket once they confirm it", async () => {
  tickets.requests.length = 0;
  const { page, ask, press } = await chatAs(teacher, "en");
  await ask("Open a ticket for the projector in room 302", [calling("open_ticket", { room: "302" })]);
  await page.getByRole("button", { name: "Confirm" }).waitFor();
  expect([tickets.requests, await faultsOf(page)]).toEqual([[], []]);
  await screenshot(page, "assistant-confirm");
  await (await press("Confirm")).getByText("T-1042").waitFor();
  await page.getByRole("button", { name: "Confirm" }).waitFor({ state: "detached" });
  expect(tickets.requests).toMatchObject([{ body: '{"room":"302"}', headers: { authorization: "Bearer hunter22" } }]);
});

it("shows the admin that call", async () => {
  const tools = await browser.open("/tool-calls", { as: school.admin, language: "en" });
  await tools.getByRole("button", { name: /Open a ticket.*teacher.*\d ms/ }).click();
  await tools.getByText('{"room":"302"}').waitFor();
  expect(await faultsOf(tools)).toEqual([]);
  await screenshot(tools, "tool-calls");
});
