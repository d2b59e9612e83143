import { createElement } from "react";
import { prerender } from "react-dom/static";
import { expect, it } from "vitest";
import Rendered from "./rendered.tsx";

async function html(children, literal = false) {
  const { prelude } = await prerender(createElement("div", null, createElement(Rendered, { literal, children })));
  return (await new Response(prelude).text()).replaceAll(/<!--.*?-->/g, "");
}

const textOf = (markup) =>
  markup
    .replaceAll(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");

it("draws a formula and bold beside Chinese punctuation", async () => {
  const drawn = await html("（\\(x^2\\)）、**注意：**先配方");
  expect(drawn).toContain('class="katex"');
  expect(drawn).toContain("<strong>注意：</strong>先配方");
});

it.each(["$x^2$", "所以$$x^2$$。", "\\[x^2\\]", "$$\nx^2\n$$", "$2x$ 和 $3$"])(
  "draws %j as a formula",
  async (text) => {
    expect(await html(text)).toContain('class="katex"');
    expect(await html(text, true)).toContain('class="katex"');
  },
);

it.each([
  "Pens cost $5 and books cost $12.",
  "between $5-$8",
  "2*3*4",
  "(a+b)*c*(d+e)",
  "2**3 + 4**2",
  "a*b + c*d",
  "3~5 或 6~8",
  "a<b 且 c>d",
  "[1,2](3)",
  "<img src=x onerror=alert(1)>",
  "![cat](cat.png)",
])("leaves %j as it was written", async (text) => {
  expect(textOf(await html(text))).toBe(text);
});

it("draws no link", async () => {
  expect(await html("www.example.com <https://example.com> $\\href{https://example.com}{x}$")).not.toContain("<a ");
});

it("keeps every character of a pupil's working", async () => {
  const working = "- 1\n> 2\n# 3\n\n1. x_1 * y_1 * 2\nif x:\n    print(__name__)";
  expect(textOf(await html(working, true))).toBe(working);
});

it("colours fenced code", async () => {
  expect(await html("```python\nfor i in x: pass\n```")).toContain('<span class="hljs-keyword">for</span>');
});
