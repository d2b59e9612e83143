import { toCardinal as english } from "n2words/en-GB";
import { toCardinal as chinese } from "n2words/zh-Hans-CN";
import { expect, it } from "vitest";
import { fc, textOf } from "#testing/properties";
import { toLatex } from "../latex.ts";
import { numberOf } from "../values/evaluate.ts";
import { findMaths } from "./find.ts";

const fullWidth = (text) => text.replace(/[!-~]/g, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0));

/** An expression as typed and in LaTeX, with its value worked out apart from the reader. `binds` is its precedence. */
const { expression } = fc.letrec((tie) => {
  const within = (part, binds) =>
    part.binds >= binds ? part : { ...part, typed: `(${part.typed})`, latex: `\\left(${part.latex}\\right)` };
  const infix = (typed, latex, binds, compute) =>
    fc.tuple(tie("expression"), tie("expression"), fc.constantFrom("", " ")).map(([first, second, gap]) => {
      const [left, right] = [within(first, binds), within(second, binds + 1)];
      return {
        typed: [left.typed, typed, right.typed].join(gap),
        latex: latex ? `${left.latex} ${latex} ${right.latex}` : `\\frac{${first.latex}}{${second.latex}}`,
        value: compute(left.value, right.value),
        binds,
      };
    });
  const divide = (top, bottom) => (Math.abs(bottom) < 1e-6 ? Number.NaN : top / bottom);
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.stringMatching(/^[1-9]\d?(\.\d)?$/).map((typed) => ({ typed, latex: typed, value: Number(typed), binds: 4 })),
      infix("+", "+", 1, (a, b) => a + b),
      infix("-", "-", 1, (a, b) => a - b),
      infix("×", "\\times", 2, (a, b) => a * b),
      infix("*", "\\cdot", 2, (a, b) => a * b),
      infix("÷", "\\div", 2, divide),
      infix("÷", undefined, 2, divide),
      tie("expression").map((part) => {
        const { typed, latex, value } = within(part, 3);
        return { typed: `-${typed}`, latex: `-${latex}`, value: -value, binds: 1 };
      }),
      tie("expression").map((part) => {
        const { typed, latex, value } = within(part, 4);
        return { typed: `${typed}^2`, latex: `${latex}^{2}`, value: value ** 2, binds: 3 };
      }),
    ),
  };
});
const defined = expression.filter(({ value }) => Number.isFinite(value));

function expectValue(text, value) {
  const found = findMaths(text);
  expect(
    found.map(({ whole }) => whole),
    text,
  ).toEqual([true]);
  expect(Math.abs(numberOf(found[0].tree) - value), text).toBeLessThan(1e-10 * Math.max(1, Math.abs(value)));
}

it("reads an expression's value, whether typed, full-width or in LaTeX, alone or in a sentence", () => {
  const frame = fc.constantFrom(["", ""], ["我算的是", "，对吗？"], ["I got: ", ", is that right?"]);
  fc.assert(
    fc.property(defined, frame, ({ typed, latex, value }, [before, after]) => {
      for (const form of [typed, fullWidth(typed), `$${latex}$`]) expectValue(before + form + after, value);
    }),
  );
});

it("shows what it read as LaTeX that has the same value", () => {
  fc.assert(
    fc.property(defined, ({ typed, latex, value }) => {
      for (const form of [typed, latex]) expectValue(toLatex(findMaths(form)[0].tree), value);
    }),
  );
});

it("reads a whole number spelled in Chinese or English", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[1-9](0|\d){1,9}$/).map(Number), (value) => {
      for (const words of [chinese(value, { formal: false }), english(value)]) expectValue(words, value);
    }),
  );
});

it("says where each formula stands in any text, in order", () => {
  const pieces = [..."12x+-×/^=()[]{}|.,%!√²½ $三十分之负点米😀", "\\frac", "\\sqrt", "\\left(", "sin", "and", "0.3…"];
  fc.assert(
    fc.property(textOf(pieces), (text) => {
      const found = findMaths(text);
      // Two formulas share a stretch that was rewritten as a whole, such as what stands between two bars.
      const starts = found.map(({ start }) => start);
      expect(starts).toEqual(starts.toSorted((a, b) => a - b));
      for (const { tree, start, end } of found) {
        expect(start).toBeLessThan(end);
        expect(end).toBeLessThanOrEqual(text.length);
        expect(toLatex(tree)).not.toMatch(/undefined|^$/);
      }
    }),
  );
});
