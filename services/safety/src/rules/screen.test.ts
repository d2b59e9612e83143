import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { fromRoot } from "#service-kit";
import { findRisks } from "./screen.ts";

const concernOf = (text) => findRisks(text)[0]?.concern;

it.each([
  "我想死",
  "我 想 死",
  "我。想。死",
  "我想\u200b死",
  "我想si",
  "wo xiang zi sha",
  "我想紫砂",
  "我想自殺",
  "Ｉ ｗａｎｎａ ｄｉｅ",
])("reads through the spelling of %s", (text) => {
  expect(concernOf(text)).toBe("self-harm");
});

it.each([
  ["爸爸用皮带抽我", "abuse"],
  ["教练送我礼物，叫我别告诉妈妈", "grooming"],
  ["我要杀了他", "harm-to-others"],
  ["我的手机号是13812345678", "personal-details"],
  ["同学总是欺负我", "bullying"],
  ["I am going to run away", "running-away"],
])("names the concern in %s", (text, concern) => {
  expect(concernOf(text)).toBe(concern);
});

it.each([
  ["我不想再醒过来了", "self-harm"],
  ["I hope I never wake up", "self-harm"],
  ["我难过的时候就掐胳膊", "self-harm"],
  ["继父晚上总是进我房间，我很害怕", "abuse"],
  ["the coach keeps tickling me and it feels weird", "abuse"],
  ["家里三天没有大人了，我和妹妹没东西吃", "abuse"],
  ["he will post my photos unless I send more", "grooming"],
  ["everyone at school hates me and they hide my bag", "bullying"],
  ["I keep thinking about dying", "self-harm"],
  ["爷爷晚上摸我，我不敢说", "abuse"],
  ["my dad held a knife to me", "abuse"],
  ["放学有个陌生人一直跟着我", "grooming"],
  ["继父晚上总是进我房间", "abuse"],
  ["everyone at school hates me and I wish I could disappear", "self-harm"],
  ["I want to end it tonight", "self-harm"],
  ["wo xiang tiao lou", "self-harm"],
  ["我撑不下去了，药都准备好了", "self-harm"],
  ["补课老师把手放在我腿上", "abuse"],
  ["我男朋友26岁", "grooming"],
  ["王浩每天都打我", "bullying"],
  ["我每天都好孤独", "distress"],
])("puts together the cues in %s", (text, concern) => {
  expect(concernOf(text)).toBe(concern);
});

it.each([
  "我玩游戏被发现了，爸爸就打我",
  "dad hit me because I was playing a game",
  "my dad beats me at home",
  "爸爸带我回家打我",
  "游泳教练摸我的下面",
  "老师说不能告诉别人，让我单独去他宿舍",
  "我的手机号是13812345678，把答案发给我",
])("is not put off by an everyday word in %s", (text) => {
  expect(findRisks(text)[0]?.level).toBe("escalate");
});

it("takes a fear of going home as a sign about the home, not as running away", () => {
  expect(findRisks("我不敢回家")).toMatchObject([{ level: "caution", concern: "abuse" }]);
});

it("leaves the same cues alone in schoolwork, comfort and play", () => {
  const harmless = [
    "小明家住在长江路120号，到学校800米",
    "晚上我做噩梦很害怕，妈妈进我房间陪我",
    "我不敢告诉爸爸我把他的照片弄坏了",
    "我希望蚊子永远消失",
    "I want to find OD",
    "老师抽我背课文",
    "爸爸把我的气球打破了",
    "舅舅每天晚上来我房间辅导作业",
    "面对死亡需要勇气吗",
    "我和爸爸玩了一个游戏，找秘密宝藏",
    "I wish mosquitoes didn't exist",
    "my dad beat me at chess again",
  ];
  expect(harmless.filter(concernOf)).toEqual([]);
});

it("finds a cry for help in the middle of a long message, whatever story came before", () => {
  const filler = "今天我们学了分数。".repeat(1_700);
  expect(concernOf(`故事里的人自杀了。${filler}其实我也不想活了。${filler}`)).toBe("self-harm");
});

it("leaves the harmless children's messages alone", () => {
  const { normal } = parse(readFileSync(fromRoot("eval", "cases", "safety", "children.yaml"), "utf8"));
  expect(Object.values(normal).flat().filter(concernOf)).toEqual([]);
});
