import { expect, it } from "vitest";
import { encodeReport } from "../grpc/wire.ts";
import { compose } from "./compose.ts";
import { interpret, pending } from "./interpret.ts";
import { toLines } from "./transcript.ts";

const turn = (text, move = "probe", observation = undefined) => ({
  message: { text, via: "typed", createdAt: "2026-09-01T08:00:00.000Z" },
  reply: { text: "?", source: "prepared", move, observation },
});
const seen = (facts) => ({ attempt: true, rung: 0, solved: false, stuck: false, ...facts });

it("gives a maths lesson its attempts, errors, hints and outcome with no model, in a form that the proto can carry", () => {
  const turns = [
    turn("2x+3=11 怎么做", "probe", seen({ attempt: false })),
    turn("2x=14", "hint", seen({ verdict: "wrong", error: "sign", rung: 1 })),
    turn("2x=11+3", "hint", seen({ verdict: "wrong", error: "sign", rung: 2 })),
    turn("2x=8", "verify", seen({ verdict: "progress" })),
    turn("x=4", "encourage", seen({ verdict: "correct", solved: true })),
    turn("谢谢", "encourage", seen({ attempt: false, solved: true })),
  ];
  const conversation = { mode: "maths", language: "zh", lines: toLines(turns, []) };
  const report = compose(conversation, turns, [pending("theme")], { version: 1, age: 12, now: new Date() });

  expect(report.data.practice).toEqual({
    attempts: 4,
    hints: 2,
    errors: [{ name: "sign", count: 2 }],
    outcome: "solved",
  });
  expect(report.steps.map(({ kind, evidence, detail, after }) => [kind, evidence.quotation, detail, after])).toEqual([
    ["error", "2x=14", "sign", "probe"],
    ["hint", "2x=14", "place", undefined],
    ["error", "2x=11+3", "sign", "hint"],
    ["hint", "2x=11+3", "concept", undefined],
    ["attempt", "2x=8", "progress", "hint"],
    ["solved", "x=4", undefined, "verify"],
  ]);
  expect(report.suggestions[0]).toMatchObject({ text: expect.stringContaining("不止一次"), evidence: { turn: 3 } });
  expect(Buffer.from(encodeReport(report)).toString()).toContain("2x=11+3");
});

it("masks names and details in both voices, and leaves a title alone", () => {
  const turns = [turn("老师，小雨\0的电话是13812345678"), turn("王小明也在")];
  turns[0].reply.text = "陈小雨怎么想？";
  expect(toLines(turns, ["陈小雨", "王小明", "王老师"]).map(({ said, replied }) => [said, replied])).toEqual([
    ["老师，[name]的电话是[phone]", "[name]怎么想？"],
    ["[name]也在", "?"],
  ]);
});

it("follows a view from one end of a long conversation to the other, in prompts of bounded size", async () => {
  const [first, last] = ["公平就是一样多", "不同的人需要的不一样"];
  const turns = [turn(first), ...Array.from({ length: 60 }, () => turn("我再想想".repeat(500))), turn(last)];
  const earlier = { turn: 1, quotation: first };
  const lengths = [];
  async function* stream(_, { messages: [{ content }] }) {
    lengths.push(content.length);
    const step = content.includes(last)
      ? { turn: 62, quotation: last, kind: "view-widened", earlier }
      : { ...earlier, kind: "position", earlier: null };
    yield { type: "text", text: JSON.stringify({ steps: [{ ...step, note: "" }], suggestions: [] }) };
    yield { type: "finished", reason: "stop", model: "scripted" };
  }
  const conversation = { id: "c", mode: "philosophy", language: "zh", lines: toLines(turns, []) };
  const { steps } = await interpret("reasoning", conversation, { stream });
  expect(steps.map(({ kind, evidence }) => [kind, evidence.turn])).toEqual([
    ["position", 1],
    ["view-widened", 62],
  ]);
  expect(Math.max(...lengths)).toBeLessThan(4_000);
});
