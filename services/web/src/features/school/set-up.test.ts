import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { createUser } from "#contracts/identity";
import { createClass, getUser } from "#contracts/people";
import { useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const stack = await useStack({ services: ["gateway", "identity", "memory", "classroom", "safety"] });
const browser = await useBrowser(stack);

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name }).first().click();
const heading = (page, name) => page.getByRole("heading", { name }).first().waitFor();

async function inspect(page, name) {
  expect.soft(await faultsOf(page), name).toEqual([]);
  await screenshot(page, name);
}

async function signIn(page, username, password) {
  await page.getByLabel("用户名").fill(username);
  await page.getByLabel("密码", { exact: true }).fill(password);
  await press(page, "登录");
}

it("takes a new school from nothing to a child who signs in with a card", async () => {
  const page = await browser.open("/operator", { overLan: true });
  await page.getByLabel("运维令牌").fill(stack.settings.QIFA_OPERATOR_TOKEN);
  await press(page, "进入");
  await press(page, "创建学校");
  await page.getByLabel("学校名称").fill("青山小学");
  await page.getByLabel("学校代码").fill("qingshan");
  await page.getByLabel("管理员密码").fill("a long secret");
  await press(page, "保存");
  await page.getByText("qingshan").waitFor();
  await inspect(page, "operator");
  await follow(page, "登录");
  await signIn(page, "admin", "a long secret");
  await heading(page, "还差这几步");
  await inspect(page, "set-up");

  await follow(page, "导入花名册");
  const pupils = Array.from(
    { length: 45 },
    (_, n) => `一年级1班,${"王李张刘陈"[n % 5]}${"芳明华静磊洋敏杰娜"[n % 9]},00${101 + n}`,
  );
  const upload = (rows) => {
    const buffer = iconv.encode(["青山小学花名册", "班级,姓名,学号", ...rows].join("\r\n"), "gbk");
    return page.locator("input[type=file]").setInputFiles({ name: "花名册.csv", mimeType: "text/csv", buffer });
  };
  await upload([...pupils, "一年级1班,,00146"]);
  await page.getByText("第 48 行 缺少姓名。").waitFor();
  await inspect(page, "roster-problem");
  await upload(pupils);
  await page.getByText("新增 45").waitFor();
  await inspect(page, "roster-preview");
  await press(page, "导入 45 名学生");

  await follow(page, "下一步");
  await page.getByText("45 人待家长同意").waitFor();
  await inspect(page, "classes");
  await follow(page, "一年级1班");
  await press(page, "登记家长同意");
  await page.getByLabel("全选").check();
  await inspect(page, "consent");
  await press(page, "登记 45 人");
  await expect.poll(() => page.getByText("可以使用").count()).toBe(45);
  await inspect(page, "class");

  await press(page, "打印登录卡");
  await press(page, "生成新卡");
  await expect.poll(() => page.getByRole("img", { name: /的登录卡$/ }).count()).toBe(45);
  await inspect(page, "cards");
  await page.emulateMedia({ media: "print" });
  expect(await page.getByRole("button").count()).toBe(0);
  const buffer = await page.getByRole("listitem").filter({ hasText: "00101" }).screenshot();

  const tablet = await browser.open("/sign-in", { overLan: true });
  await tablet.locator("input[type=file]").setInputFiles({ name: "card.png", mimeType: "image/png", buffer });
  await heading(tablet, "王芳");
  expect(await tablet.evaluate(async () => (await fetch("/api/me")).json())).toMatchObject({
    username: "00101",
    mayUseTutor: true,
  });
}, 180_000);

it("lets a guardian come in by code, choose a password, consent and then erase their child", async () => {
  const school = await stack.newSchool();
  const child = await school.add("pupil", { name: "林小雨", age: 8, guardianConsent: false });
  const { code } = await school.admin.call(createUser, {
    username: "lin",
    name: "林妈妈",
    role: "guardian",
    childIds: [child.id],
  });

  const page = await browser.open(`/sign-in?school=${school.slug}`);
  await signIn(page, "lin", code);
  for (const label of ["新密码", "再输一遍"]) await page.getByLabel(label).fill("our own secret");
  await inspect(page, "password");
  await press(page, "保存");
  await page.getByRole("switch", { name: "同意使用启发辅导" }).click();
  await expect.poll(async () => (await school.admin.call(getUser, { id: child.id })).mayUseTutor).toBe(true);
  await inspect(page, "guardian");

  await follow(page, "查看对话");
  await page.getByText("还没有对话").waitFor();
  await page.goBack();

  await press(page, "彻底删除");
  await page.getByLabel("请输入").fill("林小雨");
  await press(page.getByRole("dialog"), "彻底删除");
  await page.getByText("账号 1").waitFor();
  await expect(school.admin.call(getUser, { id: child.id })).rejects.toMatchObject({ code: "not_found" });
}, 180_000);

it("lets an admin add a teacher, name them for safeguarding, promote the year and find it all in the audit log", async () => {
  const { admin, add } = await stack.newSchool();
  await admin.call(createClass, { name: "Grade 3A", pupilIds: [(await add("pupil", { name: "Ada" })).id] });
  const page = await browser.open("/school/people", { as: admin, language: "en" });
  await press(page, "Add a person");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Ms Zhou");
  await page.getByRole("textbox", { name: "Username" }).fill("zhou");
  await press(page, "Save");
  await page.getByText(/^\w{4}-\w{4}-\w{4}$/).waitFor();
  await inspect(page, "slip");
  await press(page, "Done");
  await page.getByRole("link", { name: "Ms Zhou" }).waitFor();
  await inspect(page, "people");
  await follow(page, "Ada");
  await heading(page, "Consent and data");
  await inspect(page, "person");

  await follow(page, "School settings");
  await page.getByRole("combobox", { name: "Told in this order" }).fill("zhou");
  await page.getByRole("option", { name: "Ms Zhou" }).click();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Save" }).first().click();
  await page.getByText("Saved").waitFor();
  await inspect(page, "settings");

  await follow(page, "Classes");
  await follow(page, "Promote a year");
  await page.getByLabel("Grade 3A Next year").waitFor();
  await inspect(page, "promotion");
  await press(page, "Promote the whole school");
  await press(page.getByRole("dialog"), "Promote a year");
  await heading(page, "Grade 4A");

  await follow(page, "School settings");
  await follow(page, "Audit log");
  for (const name of ["Promoted a year", "Named safeguarding staff", "Ms Zhou"])
    await page.getByRole("cell", { name }).waitFor();
  await inspect(page, "audit");
}, 180_000);
