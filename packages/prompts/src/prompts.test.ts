import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { scratchFolder } from "#testing/scratch";
import { renderPrompt, reviewEdit, withOverrides } from "./index.ts";
import { Shelf } from "./shelf.ts";
import { compile } from "./template.ts";

const ORIGINAL = "{{ message }}{% for goal in goals %}{{ goal.title }}{% endfor %}";
const faultOf = (source) => reviewEdit("turn.njk", source, ORIGINAL).fault;
vi.spyOn(process, "emitWarning").mockImplementation(() => {});

it("accepts text, values, conditions, loops and plain filters", () => {
  const source = `{% if goals | length > 1 and not message == "" %}{% for g in goals %}{{ loop.index }} {{ g.title | upper }}{% endfor %}{% endif %}`;
  expect(faultOf(source)).toBeUndefined();
  expect(reviewEdit("turn.njk", "{{ message }}", ORIGINAL).unused).toEqual(["goals[]", "goals[].title"]);
});

it.each([
  ['{{ range.constructor("return 1")() }}', "calling a function"],
  ["{{ message.constructor }}", 'no value "message.constructor"'],
  ["{{ message[message] }}", "a computed name"],
  ["{{ lesson.key }}", 'no value "lesson.key"'],
  ['{% include "package.json" %}', '"include"'],
  ["{% set x = message %}", '"set"'],
  ["{% macro m() %}{% endmacro %}", '"macro"'],
  ["{{ r/a/ }}", "regular expression"],
  ["{{ message | dump | dump }}", "a filter on anything but a value"],
  ["{{ message | center(999999999) }}", 'the filter "center"'],
  ["{% for letter in message %}x{% endfor %}", 'no value "message[]"'],
  ["{% for g in goals %}{% for g in goals %}x{% endfor %}{% endfor %}", "a loop within a loop"],
  ["{{ message }}".repeat(101), "more than 100"],
  ["fine\n{{ mesage }}", 'line 2: there is no value "mesage"'],
  ["{% if message %}", "endif"],
  [" \n", "missing"],
])("refuses %s", (source, fault) => {
  expect(faultOf(source)).toContain(fault);
});

it("lets a catalogue's texts change, and nothing else about it", () => {
  const fault = (source) => reviewEdit("tools.yaml", source, "find:\n  about: Finds a pupil").fault;
  expect(fault("find:\n  about: Looks a pupil up")).toBeUndefined();
  expect(fault("find:\n  about: x\nerase: y")).toBe("erase: there is no such entry");
  expect(fault("{}")).toBe("find.about: the text is missing");
  expect(fault("find:\n  about: '{{ range(9) }}'")).toContain("calling a function");
});

it("uses an override only within its own work, and never an unsafe one", async () => {
  const render = (source) =>
    withOverrides(new Map([["en/maths/system.njk", source]]), async () => {
      await null;
      return renderPrompt("maths/system", "en", { problem: "{{ 1 }}" }).text;
    });
  const [own, unsafe] = await Promise.all([render("Ours: {{ problem }}"), render("{{ range(3) }}")]);
  expect(own).toBe("Ours: {{ 1 }}");
  expect(unsafe).toContain("You are Qifa");
  expect(renderPrompt("maths/system", "en", { problem: "" }).text).toContain("You are Qifa");
});

it("reads a changed file again, and keeps the old text when an edit is broken", async () => {
  const folder = await scratchFolder({ "a.njk": "one {{ x }}" });
  const shelf = new Shelf(folder);
  let now = 0;
  const afterSaving = (text) => {
    writeFileSync(join(folder, "a.njk"), text);
    now += 1_000;
    return shelf.use("a.njk", ({ source }) => compile(source).render({ x: 1 }), now);
  };
  const saved = ["one {{ x }}", "two {{ x }}", "{% if", "{{ y }}", "", "three"];
  expect(saved.map(afterSaving)).toEqual(["one 1", "two 1", "two 1", "two 1", "two 1", "three"]);
});
