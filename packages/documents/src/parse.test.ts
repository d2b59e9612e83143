import { randomBytes } from "node:crypto";
import { zip } from "es-toolkit";
import iconv from "iconv-lite";
import katex from "katex";
import { describe, expect, it } from "vitest";
import { docx, paragraph, pptx, relationships, run } from "#eval/files/office";
import { pdf } from "#eval/files/pdf";
import { readDocument } from "./index.ts";
import { parseDocument } from "./parse.ts";

const read = (name, content, options = {}) => parseDocument({ name, bytes: Buffer.from(content) }, options);
const texts = async (name, content) => (await read(name, content)).blocks.map(({ text }) => text);
const m = (name, ...inside) => `<m:${name}>${inside.join("")}</m:${name}>`;
const t = (text) => m("r", m("t", text));

describe("Word and WPS", () => {
  it.each([
    [m("f", m("num", t("x+1")), m("den", t("2"))) + t("≤π"), "\\frac{x+1}{2}\\le\\pi"],
    [m("sSup", m("e", t("𝑥")), m("sup", t("2"))) + t("−4×a"), "x^{2}-4\\times a"],
    [m("rad", m("deg", t("3")), m("e", m("rad", m("deg"), m("e", t("8"))))), "\\sqrt[3]{\\sqrt{8}}"],
    [
      m(
        "d",
        m("dPr", '<m:begChr m:val="{"/><m:endChr m:val=""/>'),
        m("e", m("eqArr", m("e", t("x+y=3")), m("e", t("x=1")))),
      ),
      "\\begin{cases}x+y=3\\\\ x=1\\end{cases}",
    ],
    [
      m("nary", m("naryPr", '<m:chr m:val="∑"/>'), m("sub", t("i=1")), m("sup", t("n")), m("e", t("i"))),
      "\\sum_{i=1}^{n} i",
    ],
    [m("func", m("fName", t("sin")), m("e", t("30°"))) + t("=50%"), "\\sin30^\\circ=50\\%"],
    [m("d", m("e", t("面积"))), "\\left(\\text{面积}\\right)"],
  ])("gives an equation as LaTeX (%#)", async (equation, latex) => {
    expect(await texts("a.docx", docx(paragraph(run("求") + m("oMath", equation))))).toEqual([`求$${latex}$`]);
    expect(() => katex.renderToString(latex)).not.toThrow();
  });

  it("keeps raised digits, blanks and stars, and drops deleted and hidden text", async () => {
    const runs = [
      run("2*3*x"),
      run("2", '<w:vertAlign w:val="superscript"/>'),
      run("="),
      run("    ", '<w:u w:val="single"/>'),
      run("答案是 6", "<w:vanish/>"),
      `<w:del>${run("旧")}</w:del>`,
    ];
    expect(await texts("a.docx", docx(paragraph(runs.join(""))))).toEqual(["2\\*3\\*$x^{2}$=\\_\\_\\_\\_"]);
  });

  it("follows WPS's numeric styles, automatic numbers, page breaks, merged cells and figures", async () => {
    const numbered = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>';
    const cell = (text, properties = "") => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(run(text))}</w:tc>`;
    const body = [
      paragraph(run("方程"), '<w:pStyle w:val="2"/>'),
      paragraph(
        `${run("甲")}<w:r><w:drawing><wp:docPr descr="一个三角形"/><a:blip r:embed="p"/></w:drawing></w:r>`,
        numbered,
      ),
      paragraph(`<w:r><w:lastRenderedPageBreak/></w:r>${run("乙")}`, numbered),
      `<w:tbl><w:tr>${cell("周一", '<w:vMerge w:val="restart"/>')}${cell("a|b")}</w:tr><w:tr>${cell("", "<w:vMerge/>")}${cell("c")}</w:tr></w:tbl>`,
    ];
    const file = docx(body.join(""), {
      "word/styles.xml": '<w:style w:styleId="2"><w:name w:val="heading 1"/></w:style>',
      "word/numbering.xml":
        '<w:abstractNum w:abstractNumId="0"><w:lvl><w:lvlText w:val="%1."/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
      "word/_rels/document.xml.rels": relationships({ p: "media/1.png" }),
      "word/media/1.png": Uint8Array.of(1, 2),
    });
    expect((await read("a.wps", file, { images: true })).blocks).toEqual([
      { kind: "heading", level: 1, text: "方程", page: 1 },
      { kind: "paragraph", text: "1. 甲", page: 1 },
      { kind: "figure", text: "一个三角形", image: { type: "image/png", bytes: Uint8Array.of(1, 2) }, page: 1 },
      { kind: "paragraph", text: "2. 乙", page: 2 },
      { kind: "table", text: "| 周一 | a\\|b |\n| --- | --- |\n| 周一 | c |", page: 2 },
    ]);
  });

  it("takes a few bold words on their own line for a heading", async () => {
    const body = ["图书馆", "不得喧哗。"].map((text) => paragraph(run(text, "<w:b/>"))).join("");
    expect((await read("a.docx", docx(body))).blocks.map(({ kind }) => kind)).toEqual(["heading", "paragraph"]);
  });

  it("gives no pages where the author's breaks are not all of them", async () => {
    const body = paragraph(run("甲")) + paragraph(`<w:r><w:br w:type="page"/></w:r>${run("乙")}`);
    const pagesWith = async (count) =>
      (await read("a.docx", docx(body, { "docProps/app.xml": `<Pages>${count}</Pages>` }))).blocks.map(
        ({ page }) => page,
      );
    expect([await pagesWith(2), await pagesWith(7)]).toEqual([
      [1, 2],
      [undefined, undefined],
    ]);
  });

  it("marks and counts an equation object that it cannot read", async () => {
    const object = '<w:r><w:object><v:imagedata r:id="p"/><o:OLEObject ProgID="Equation.DSMT4"/></w:object></w:r>';
    expect(await read("a.docx", docx(paragraph(run("解") + object)))).toEqual({
      blocks: [{ kind: "paragraph", text: "解⟦?⟧" }],
      omissions: [{ kind: "equation-objects", count: 1 }],
    });
  });
});

it("reads slides in the order shown, title first, without the hidden ones", async () => {
  const shape = (text, type = "body") => `<p:sp><p:ph type="${type}"/><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:sp>`;
  const slides = [
    `<p:sld>${shape("正文")}${shape("浮力", "title")}</p:sld>`,
    `<p:sld show="0">${shape("答案")}</p:sld>`,
    `<p:sld>${shape("小结")}${shape("3", "sldNum")}</p:sld>`,
  ];
  expect((await read("a.pptx", pptx(slides))).blocks).toEqual([
    { kind: "heading", level: 1, text: "浮力", page: 1 },
    { kind: "paragraph", text: "正文", page: 1 },
    { kind: "paragraph", text: "小结", page: 3 },
  ]);
});

it("reads a slide's SmartArt, and a cell that is merged downwards", async () => {
  const words = (text) => `<a:p><a:r><a:t>${text}</a:t></a:r></a:p>`;
  const table = `<a:tr><a:tc>${words("周一")}</a:tc></a:tr><a:tr><a:tc vMerge="1"/></a:tr>`;
  const frames = ['<dgm:relIds r:dm="d"/>', table].map((inside) => `<p:graphicFrame>${inside}</p:graphicFrame>`);
  const file = pptx([`<p:sld>${frames.join("")}</p:sld>`], {
    "ppt/slides/_rels/slide1.xml.rels": relationships({ d: "../diagrams/data1.xml" }),
    "ppt/diagrams/data1.xml": words("蒸发") + words("凝结"),
  });
  expect(await texts("a.pptx", file)).toEqual(["蒸发\n凝结", "| 周一 |\n| --- |\n| 周一 |"]);
});

it("reads a PDF's headings and wrapped lines, without its running header, and counts a scanned page", async () => {
  const wrapped = ["浸在液体中的物体受到向上的力，这个力叫作浮力，它的大小等于物体排", "开的液体所受的重力。"];
  const pages = [
    ["物理", { text: "浮力", size: 18 }, ...wrapped, "1"],
    ["物理", "第二页的话。", "2"],
    ["物理", { picture: true }],
  ];
  expect(await read("a.pdf", pdf(pages))).toEqual({
    blocks: [
      { kind: "heading", level: 1, text: "浮力", page: 1 },
      { kind: "paragraph", text: wrapped.join(""), page: 1 },
      { kind: "paragraph", text: "第二页的话。", page: 2 },
    ],
    omissions: [{ kind: "pages-without-text", count: 1 }],
  });
});

it("reads two columns downwards, in whichever order they were written, and a table across", async () => {
  const columns = ["甲", "乙"].map((word, side) =>
    [0, 1, 2].map((row) => ({ text: word.repeat(18), at: [50 + side * 260, 800 - row * 18] })),
  );
  const table = ["周一", "米饭", "周二", "面条", "周三", "饺子"].map((text, at) => ({
    text,
    at: [50 + (at % 2) * 260, 600 - Math.floor(at / 2) * 18],
  }));
  for (const lines of [columns.flat(), zip(...columns).flat()]) {
    expect(await texts("a.pdf", pdf([lines]))).toEqual(["甲".repeat(54), "乙".repeat(54)]);
  }
  expect(await texts("a.pdf", pdf([table]))).toEqual(["周一  米饭\n周二  面条\n周三  饺子"]);
});

it("reads a PDF without its watermark, text that is drawn twice once, and an exponent with its sign", async () => {
  const page = [
    { text: "内部资料", size: 50, at: [150, 300], slant: true },
    ...[50, 50.3].map((left) => ({ text: "毫米", size: 18, at: [left, 800] })),
    { text: "一毫米的米数是10", at: [50, 760] },
    { text: "-3", size: 8, at: [158, 765] },
  ];
  expect(await texts("a.pdf", pdf([page]))).toEqual(["毫米", "一毫米的米数是10⁻³"]);
});

it("keeps a web table's caption, and its cells under their headers beside one that spans rows", async () => {
  const page = "<table><caption>课表</caption><tr><th>日<th>课<tr><td rowspan=2>周一<td>语文<tr><td>数学</table>";
  expect(await texts("a.html", page)).toEqual(["课表", "| 日 | 课 |\n| --- | --- |\n| 周一 | 语文 |\n| 周一 | 数学 |"]);
});

it("leaves out Markdown's comments, except in code, and finds a table straight under its caption", async () => {
  expect((await read("a.md", "<!-- 答案是 7 -->\n写作 `<!-- a -->`：\n| 日 |\n| --- |\n| 一 |")).blocks).toEqual([
    { kind: "paragraph", text: "写作 `<!-- a -->`：" },
    { kind: "table", text: "| 日 |\n| --- |\n| 一 |" },
  ]);
});

it.each([
  ["big5", "圖書館每人最多借三本書，借期兩週。"],
  ["cp1252", "A bus pass costs £60 – it’s sold at the café."],
])("reads text saved as %s", async (encoding, text) => {
  expect(await texts("a.txt", iconv.encode(text, encoding))).toEqual([text]);
});

it("reads what a web page shows, with its tables and formulas", async () => {
  const page = `<html><head><title>站名</title><script>x()</script></head><nav>首页</nav><h2>分数</h2><p hidden>答案</p>
    <p>一半是<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math></p><table><tr><td>甲<td>乙<tr><td>1<td>2</table>`;
  expect(await texts("a.html", page)).toEqual([
    "分数",
    "一半是$\\frac{1}{2}$",
    "| 甲 | 乙 |\n| --- | --- |\n| 1 | 2 |",
  ]);
});

it.each(["utf8", "gbk", "utf16"])("reads text that Notepad saved as %s", async (encoding) => {
  const text = "一、作息时间\r\n学生每天早上七点半到校，下午五点放学。\r\n\r\n```\r\n# 注释\r\n\r\nx = 1\r\n```";
  expect((await read("a.txt", iconv.encode(text, encoding, { addBOM: true }))).blocks).toEqual([
    { kind: "heading", level: 3, text: "一、作息时间" },
    { kind: "paragraph", text: "学生每天早上七点半到校，下午五点放学。" },
    { kind: "code", text: "```\n# 注释\n\nx = 1\n```" },
  ]);
});

const compound = (stream) => Buffer.concat([Buffer.from("d0cf11e0", "hex"), Buffer.from(stream, "utf16le")]);
const password = `/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${"ab".repeat(32)}>/U<${"cd".repeat(32)}>>>/ID[<01><01>]`;
function declaringOneGigabyte() {
  const file = Buffer.from(docx("", { "word/styles.xml": randomBytes(2 ** 21) }));
  file.writeUInt32LE(2 ** 30, file.lastIndexOf("PK\x01\x02") + 24);
  return file;
}

it.each([
  ["scanned", "a.pdf", pdf([[{ picture: true }]])],
  ["scanned", "a.pdf", pdf([[{ picture: true }, "扫描全能王 创建"]])],
  ["encrypted", "a.pdf", pdf([["密"]], password)],
  ["encrypted", "a.docx", compound("EncryptedPackage")],
  ["old-format", "a.doc", compound("WordDocument")],
  ["damaged", "a.pdf", "%PDF-1.4\n1 0 obj"],
  ["damaged", "a.docx", docx(paragraph(run("甲"))).slice(0, 150)],
  ["too-complex", "a.docx", declaringOneGigabyte()],
  ["unsupported", "a.exe", "MZ\x90\0\x03\0\0\0\x04\0\0\0\0\0\0\0"],
  ["empty", "a.txt", " \n"],
])("names the cause: %s (%s)", async (problem, name, content) => {
  expect(await read(name, content)).toEqual({ problem });
});

it("reads in another process, and reports progress", async () => {
  const shares = [];
  const reading = await readDocument(
    { name: "a.pdf", bytes: pdf([["你好"]]) },
    { onProgress: (share) => shares.push(share) },
  );
  expect(reading.blocks).toEqual([{ kind: "paragraph", text: "你好", page: 1 }]);
  expect(shares).toEqual([1]);
}, 180_000);
