import { expect, it } from "vitest";
import { fc, textOf } from "#testing/properties";
import { findDetails, maskDetails } from "./index.ts";

const fullWidth = (text) => text.replace(/[!-~]/g, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0));
const asTyped = (shape) => fc.stringMatching(shape).chain((text) => fc.constantFrom(text, fullWidth(text)));
const kind = (name, arbitrary) => arbitrary.map((text) => ({ text, masked: `[${name}]` }));

const detail = fc.oneof(
  kind("phone", asTyped(/^(\+86 ?)?1[3-9]\d[ -]?\d{4}[ -]?\d{4}$/)),
  kind("phone", asTyped(/^0\d{2,3}-[2-8]\d{6,7}$/)),
  kind("id-number", asTyped(/^[1-6]\d{5}20[01]\d(0[1-9]|1[0-2])(0[1-9]|[12]\d)\d{3}[\dXx]$/)),
  kind("email", asTyped(/^[a-z][a-z\d._]{0,10}@(qq|163|example)\.(com|edu\.cn)$/)),
  kind("address", asTyped(/^(文三路|建设大道|阳光小区)[1-9]\d?号([1-9]栋[1-9]0[1-9])?$/)),
);
const between = fc.constantFrom("，", "。", "，还有，", "\n", " and ", "; ", "！😀");

it("masks every detail, at either width, and keeps the words around it", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(detail, between), { maxLength: 4 }), (parts) => {
      const message = (form) => parts.map(([each, words]) => each[form] + words).join("");
      expect(maskDetails(message("text"))).toBe(message("masked"));
    }),
  );
});

it("masks a known name wherever it stands as a word", () => {
  const name = fc.oneof(
    fc.stringMatching(/^[王李张欧][小子阳]?[明雨涵]$/),
    fc.stringMatching(/^[AJZÉ][nos]{1,3}[aéë]( (O'Neil|Lee|Núñez|Jr))?$/),
  );
  const neighbour = fc.constantFrom("", " ", "，", "和", "(", "! ");
  fc.assert(
    fc.property(neighbour, name, neighbour, fc.array(name), (before, known, after, others) => {
      expect(maskDetails(before + known + after, [...others, known])).toBe(`${before}[name]${after}`);
    }),
  );
});

it("leaves school arithmetic alone", () => {
  const sum = fc.stringMatching(/^[1-9]\d{0,4}(\.\d{1,2})?( [-+×÷] [1-9]\d{0,4}(\.\d{1,2})?){1,4} = [1-9]\d{0,6}$/);
  fc.assert(fc.property(sum, (text) => void expect(findDetails(text)).toEqual([])));
});

it("finds details in order and apart, in any text", () => {
  const pieces = ["138", "1234", "5678", "qq", "电话", "@", "a.com", "文三路", "12号", "我叫", "小明", " ", "，", "😀"];
  fc.assert(
    fc.property(textOf(pieces), (text) => {
      const details = findDetails(text, ["王小明"]);
      const edges = [0, ...details.flatMap(({ start, end }) => [start, end]), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      expect(maskDetails(text, ["王小明"])).not.toContain("小明");
    }),
  );
});
