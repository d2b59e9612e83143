import { type Rule, tableRule } from "./rewrite.ts";

// LaTeX and typed forms are brought to one notation, in which every operator is a single character.
// ⅟ stands for \frac, ⟦ ⟧ for the two bars of an absolute value and ∣ for the bar of a set.

const spellings = (table: Record<string, string>) =>
  Object.fromEntries(Object.entries(table).flatMap(([sign, names]) => names.split(" ").map((name) => [name, sign])));

const COMMANDS = spellings({
  "⅟": "frac dfrac tfrac cfrac",
  "√": "sqrt surd",
  "×": "times cdot ast centerdot bullet",
  "÷": "div",
  "±": "pm",
  "<": "lt textless",
  ">": "gt textgreater",
  "≤": "le leq leqslant",
  "≥": "ge geq geqslant",
  "≠": "ne neq",
  "≈": "approx",
  "∈": "in",
  "∪": "cup bigcup",
  "∩": "cap bigcap",
  "∞": "infty",
  "∅": "emptyset varnothing",
  "∠": "angle",
  "△": "triangle bigtriangleup vartriangle",
  "∥": "parallel",
  "⊥": "perp bot",
  "≌": "cong",
  "∽": "sim backsim",
  "∵": "because",
  "∴": "therefore",
  "⇒": "Rightarrow implies Leftrightarrow iff Longrightarrow",
  "→": "to rightarrow",
  "∫": "int",
  "∑": "sum",
  "°": "circ degree textdegree",
  "'": "prime",
  "|": "vert lvert rvert mid textbar",
  "{": "lbrace",
  "}": "rbrace",
  "[": "lbrack",
  "]": "rbrack",
  "⌊": "lfloor",
  "⌋": "rfloor",
  "…": "ldots cdots dots",
  ":": "colon",
  "~": "textasciitilde",
  " ": "quad qquad",
  "": "displaystyle limits rm bf big Big bigl bigr",
  或: "lor vee",
  且: "land wedge",
  π: "pi",
  α: "alpha",
  β: "beta",
  γ: "gamma",
  θ: "theta",
  λ: "lambda",
  μ: "mu",
  ω: "omega",
  φ: "varphi phi",
  Δ: "Delta",
  e: "exponentialE",
  i: "imaginaryI",
  d: "differentialD",
});

const SIGNS = spellings({
  "-": "− – ﹣ ➖",
  "+": "﹢ ➕",
  "×": "* ✕ ✖ ⨯ ∗ · ⋅ • ∙",
  "÷": "➗",
  "/": "⁄ ∕",
  "^": "**",
  "≤": "<= =< ⩽ ≦",
  "≥": ">= ⩾ ≧",
  "≠": "!= <> =/=",
  "=": "== ﹦",
  "⇒": "=> ⟹ ⇔",
  "→": "->",
  "±": "+- +/-",
  ":": "∶ ︰",
  "∥": "//",
  "≌": "≅",
  "…": "... ⋯",
  "°": "º ˚",
  "'": "′ ’",
  "[": "【",
  "]": "】",
  "∅": "Ø ⌀",
  "√[3]": "∛",
  π: "兀 丌 Π",
});

export const FUNCTIONS = "arcsin|arccos|arctan|sin|cos|tan|cot|ln|lg|log|lim|abs";

function repeatingDecimal([, whole, fixed = "", marked = ""]: RegExpExecArray): string {
  const cycle = marked.replace(/\D/g, "");
  const numerator = BigInt(`${whole}${fixed}${cycle}`) - BigInt(`${whole}${fixed}`);
  return `⅟{${numerator}}{${"9".repeat(cycle.length)}${"0".repeat(fixed.length)}}`;
}

const plain = (text: string) => text.normalize("NFKC").replace("−", "-");
const BARS: Rule = [/\|(?! *[×÷/^=<>)+])([^|=<>≤≥\n]{0,80}[^|=<>≤≥\n+\-×÷/( ] *)\|/g, "⟦$1⟧"];
const TEXT: Rule = [
  /\\(?:text(?:rm|bf|it|normal)?|math(?:rm|bf|it)|operatorname|mbox|boxed|underline|uline) *\{([^{}]*)\}/g,
  "$1",
];

const TIGHT = String.raw`[^\s\\{}=＝<>≤≥]{1,40}`;
const SIGN = "[=＝<>≤≥]";
/** The space in "x+4=0 x-2=0". It parts two statements that have no other, unless a unit or a fraction follows it. */
const SIDE_BY_SIDE = new RegExp(
  String.raw` (?<=[^\s\\]${SIGN}${TIGHT} )(?<=[\d²³a-z)）] )(?<![a-z]{2} )(?=[\w(（])(?!(?:[mgsh]|[a-z]{2,}|\d+/\d+|\d{3})${SIGN})(?=${TIGHT}${SIGN}\S)`,
  "g",
);

export const NOTATION: Rule[] = [
  [/[\u200b-\u200f\u2060\ufeff\ue000-\uf8ff]|\ufe0f/g, ""],
  [/\*\*(?<![\w)]\*\*)([^*\n]{1,200})\*\*/g, " $1 "],
  [SIDE_BY_SIDE, "，"],
  // Digit groups come first: a full-width comma always separates, and so does one between brackets.
  [/(?<=\d)(?:\{,\}|\\,)(?=\d{3}(?!\d))/g, ""],
  [
    /(?<![\d.]|\d,)([([{] *-?)?[1-9]\d{0,2}(?:,\d{3})+(?!\d|,\d)( *(?:\\right)?[)\]}])?/g,
    ([whole, open, close]) => (open && close && !whole.includes(",0") ? whole : whole.replaceAll(",", "")),
  ],
  [/(?<![\d.]|\d )[1-9]\d{0,2}(?: \d{3})+(?![\d/]| \d)/g, ([whole]) => whole.replaceAll(" ", "")],
  // In a bare sum, a comma before the equals sign can only be a decimal point.
  [/^(?=[^=]*\d,\d)(?:\d+(?:,\d+)? ?[-+×÷*] ?)+\d+(?:,\d+)? ?= ?\d+(?:,\d+)?$/g, ([sum]) => sum.replaceAll(",", ".")],
  [/^( *-?\d+)。(\d+ *)$/g, "$1.$2"],
  [/[⁰¹²³⁴-⁹⁺⁻ⁿˣ]+/g, ([raised]) => `^{${plain(raised)}}`],
  [/[₀-₉₊₋ₙ]+/g, ([lowered]) => `_{${plain(lowered)}}`],
  [/[¼-¾⅐-⅞]/g, ([fraction]) => `⅟{${plain(fraction).replace("⁄", "}{")}}`],
  [/[㎡㎠㎢㎥㎤]/g, ([unit]) => plain(unit).replace(/\d/, "^$&")],
  [/[！-～\u3000\u00a0\u2000-\u200a\u202f㎝㎜㎞㎏]|\ud835[\udc00-\udfff]/g, ([wide]) => plain(wide)],
  [/\\left *\\\{ *(?=\\begin)|\\(?:begin|end)\{\w+\*?\}(?:\{[lcr]+\})?|\\(?:left|right) *\.|&/g, ""],
  [/\\\\/g, ","],
  [/ {0,4}\\m?(?:left|right)(?![a-z]) *|\\?\$|\\[()[\]!]|[¥￥£€`]/g, ""],
  [/\\[,;: ]|(?<!\d)~|~(?!\d)|[\t\r]/g, " "],
  [/ {2,}/g, " "],
  [/\\mathbb *\{?R\}?/g, "ℝ"],
  TEXT,
  TEXT,
  [/\\boxed/g, ""],
  [/\\([{}%])/g, "$1"],
  [
    /(?<!\d)(\d+)\.(\d*)(\\dot *\{?\d\}?(?:\d*\\dot *\{?\d\}?)?|\\overline *\{\d+\}|\d\u0307(?:\d*\d\u0307)?)/g,
    repeatingDecimal,
  ],
  [/\\binom *\{(\w+)\}\{(\w+)\}/g, "C_{$1}^{$2}"],
  tableRule(COMMANDS, "\\\\", "(?![a-zA-Z]) ?"),
  [new RegExp(`\\\\(${FUNCTIONS})(?![a-zA-Z])`, "g"), " $1"],
  // Equation editors put braces round a function's name and its script: {{\log }_{2}}x.
  [new RegExp(`\\{\\{ ?(${FUNCTIONS}) ?\\}([_^]\\{(?:[^{}]|\\{[^{}]*\\})*\\})\\}`, "g"), " $1$2"],
  [/\{\{(\w)\}\^\{' ?\}\}|\{(\w)\}'|(\w)\^\{?'\}?/g, "$1$2$3'"],
  [/(?:\{\})? ?\^ ?(?:\{ ?° ?\}|°)/g, "°"],
  [/\{\{([fg])\}\^\{-1\}\}|([fg])\^\{?-1\}?(?=\()/g, "$1$2⁻¹"],
  [/\{\{m\}\^\{([23])\}\}/g, "m^$1"],
  [/\{\}(?=.)|(?<=.)\{\}/g, ""],
  [/⅟ ?(\d) ?(\d)/g, "⅟{$1}{$2}"],
  [/(?<=[\d)a-z] ?)\+-(?= ?\d)/g, "+ -"],
  tableRule(SIGNS),
  [/(?<![一-鿿—])—(?=[\d(a-z√])/g, "-"],
  [/(?<!\d)(\d+)\.(\d*?)(\d{1,6}?)\3{2,}…+/g, repeatingDecimal],
  // Results set down side by side with spaces round their signs. The m of "d = 5 m = 500 cm" is a unit.
  [/(?<=[a-zA-Z](?:_\{\d\})? ?= ?-?[\d./√]{1,12}) (?=(?![mgsh])[a-zA-Z](?:_\{\d\})? ?=)/g, ","],
  [/(?<=[xX]1 ?= ?-?[\d./√]{1,12}) ?(?=[xX]2 ?=)/g, ","],
  [/(?:dy ?\/ ?dx|⅟\{dy\}\{dx\})(?= ?=)/g, "y'"],
  [/(?<![a-z])sqrt ?/gi, "√"],
  [/(?<![a-zA-Z])(?:pi|Pi|PI)(?![a-zA-Z])/g, "π"],
  [/(?<![a-z])(?:inf(?:inity)?|oo)(?![a-z])/g, "∞"],
  [/(?<![a-z])exp(?=\()/g, "e^"],
  [/(?<=[\])] ?)[Uu](?= ?[[(])/g, "∪"],
  [
    /(?<![\w.])(\d+(?:\.\d+)?)[eE]\+?(-?\d{1,3})(?![\w.])/g,
    ([whole, digits, power]) => (whole.includes("+") ? whole : `{${digits}×10^{${power}}}`),
  ],
  [/(?<=\{ ?[a-z](?: ?∈ ?[RℝZN])? ?)[|:]/g, "∣"],
  BARS,
  BARS,
];
