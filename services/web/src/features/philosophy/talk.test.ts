import { expect, it } from "vitest";
import { createClass } from "#contracts/people";
import { newId } from "#service-kit";
import { useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const stack = await useStack({ settings: { MODEL_BASE_URL: "none" } });
const browser = await useBrowser(stack);
const school = await stack.newSchool();
const teacher = await school.add("teacher");
const { id: classId } = await school.admin.call(createClass, { name: "二年级1班", teacherIds: [teacher.id] });
const child = await school.add("pupil", { name: "陈小雨", age: 7, classId });

/** A device with one voice of its own, and one that would send the words away. */
function installVoices() {
  const voices = [
    { name: "remote", lang: "zh-CN", localService: false },
    { name: "local", lang: "zh-CN", localService: true },
  ];
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ text, voice }) => window.spoken.push([voice.name, text]),
  });
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}

it("lets a child who cannot type talk, once the teacher has clicked", async () => {
  const chat = await child.startChat("philosophy");
  const page = await browser.open(`/chat/${chat.id}`, { as: child });
  const tap = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.getByText("请老师或家长打开对话时间").waitFor();
  await screenshot(page, "philosophy-closed");

  const desk = await browser.open("/", { as: teacher });
  await desk.getByRole("button", { name: "开放 40 分钟" }).click();
  await desk.getByRole("button", { name: "现在结束" }).waitFor();
  expect(await faultsOf(desk)).toEqual([]);
  await screenshot(desk, "philosophy-periods");

  await page.reload();
  await page.getByRole("button", { name: "换一批" }).waitFor();
  await screenshot(page, "philosophy-opening");
  await page.evaluate(installVoices);
  await tap("自动朗读");
  await tap("什么是公平？");
  await tap("同意");
  await expect
    .poll(() => page.evaluate(() => window.spoken.at(-1)))
    .toEqual(["local", expect.stringContaining("大象")]);
  await tap("我的心情");
  await tap("我很开心");
  await page.getByText("听到你开心").waitFor();
  await tap("拼音");
  await page.locator("rt", { hasText: "xiàng" }).first().waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, "philosophy-talk");

  const said = (await chat.messages()).filter(({ role }) => role === "user");
  expect(said.map(({ via }) => via)).toEqual(["tapped", "tapped", "tapped"]);
  const ended = page.waitForResponse(`**/api/conversations/${chat.id}/end`);
  await tap("再见");
  expect((await ended).ok()).toBe(true);
});

it("lets a guardian print a theme, and correct and remove what is remembered", async () => {
  const guardian = await school.add("guardian", { childIds: [child.id] });
  const entry = {
    school: school.id,
    userId: child.id,
    conversationId: newId(),
    turn: 1,
    corrected: false,
    removed: false,
  };
  await stack
    .database("memory")
    .collection("traits")
    .insertOne({
      ...entry,
      _id: newId(),
      kind: "interest",
      value: "恐龙",
      noted: "恐龙",
      quotation: "我最喜欢恐龙",
      notedAt: new Date(),
    });

  const page = await browser.open("/", { as: guardian });
  await page.getByRole("link", { name: "记住了什么" }).click();
  await page.getByText("“我最喜欢恐龙”").waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, "profile");
  await page.getByRole("button", { name: "更正" }).click();
  await page.getByRole("textbox").fill("霸王龙");
  await page.getByRole("button", { name: "保存" }).click();
  await page.getByText("已更正").waitFor();
  await page.getByRole("button", { name: "删除" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "删除" }).click();
  await page.getByText("还没有记住什么").waitFor();

  await page.goto("/themes");
  await page.getByRole("searchbox").fill("朋友");
  await page.getByRole("heading", { name: "朋友" }).waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, "philosophy-themes");
  await page.evaluate(() => Object.assign(window, { print() {} }) && undefined);
  await page.getByRole("button", { name: "只打印“朋友”" }).click();
  await page.emulateMedia({ media: "print" });
  expect(await page.getByRole("heading", { level: 2 }).allTextContents()).toEqual(["朋友"]);
});
