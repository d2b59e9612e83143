import P from "parsimmon";
import {
  type BinaryOp,
  binary,
  call,
  type Link,
  list,
  type NamedFunction,
  number,
  type RelationOp,
  symbol,
  type Tree,
  unary,
  unwrapped,
} from "../tree.ts";
import { FUNCTIONS } from "./notation.ts";
import { ahead, folded, groups, nested, optional, token } from "./tokens.ts";
import { UNIT_MARK, unitOfMark } from "./units.ts";

type Rule = P.Parser<Tree>;
type Wrap = (left: Tree) => Tree;

const infix = (ops: RegExp, operand: Rule) =>
  P.seqMap(
    token<BinaryOp>(ops),
    operand,
    (op, right): Wrap =>
      (left) =>
        binary(op, left, right),
  );
const between = (open: RegExp, inner: Rule, close: RegExp) => token(open).then(inner).skip(token(close));
const signed = (operand: Rule): Rule =>
  P.seqMap(token<"-" | "+" | "±">(/[-+±]/).atMost(2), operand, (signs, of) =>
    signs.reduceRight((inner, sign) => (sign === "+" ? inner : unary(sign, inner)), of),
  );

/** A value, a chain of relations, or several of these joined by 或 and 且. */
export const statement: Rule = nested(() =>
  P.sepBy1(
    P.sepBy1(chain, token(/且/)).map((items) => list("and", items)),
    token(/或/),
  ).map((items) => list("or", items)),
);

const decimal = token(/\d+(?:\.\d+)?|(?<![\w▯.)一-鿿])\.\d+/).map(number);
const letter = P.alt(
  groups(/([a-zA-Zα-ω])(?:_\{(\w{1,4})\}|_(\d+|[a-z])|(\d{1,2})(?![\d.]))/).map(([, name, ...index]) =>
    symbol(`${name}_${index.join("")}`),
  ),
  token(/(?:S_?\{?)?(?:Rt)?[∠△] ?(?:[A-Z]{1,3}|\d|[α-ω])(?:(?<=S_\{[^}]{1,5})\})?/).map((name) =>
    symbol(name.replace(/[ _{}]|Rt/g, "")),
  ),
  token(/[A-Z]{2,4}|(?!d[a-z](?<=∫.{1,200}))[a-zA-Zα-ωΔ∞∅ℝ△]/).map(symbol),
);

const bracketed = P.seqMap(
  token(/[([{]/),
  P.sepBy1(statement, token(/[,、]/)),
  token(/[)\]}]/),
  (open, items, close) => ({ open, items, close }),
).chain(({ open, items, close }): Rule => {
  const [only] = items;
  const matched = ["()", "[]", "{}"].includes(open + close);
  if (only && items.length === 1)
    return matched ? P.succeed(open === "{" ? only : unary("()", only)) : P.fail("a matching bracket");
  return matched || items.length === 2
    ? P.succeed({ kind: "bracket", open, close, items })
    : P.fail("a matching bracket");
});

/** What `^`, `_`, √ and \frac take: a group, a number or a letter. */
const argument: Rule = nested(() => P.alt(bracketed, decimal, prefixed, letter));
const below = token(/_/).then(argument);
const exponent: Rule = nested(() =>
  token(/\^/).then(
    signed(
      folded(
        argument,
        exponent.map(
          (power): Wrap =>
            (base) =>
              binary("^", base, power),
        ),
      ),
    ),
  ),
);

/** sin 2x takes the whole product, but sin(x)y and sin x cos x do not. */
const operand: Rule = nested(() =>
  P.alt(
    ahead(/[({]/).then(bracketed),
    signed(
      folded(
        power,
        ahead(/(?!sin|cos|tan|cot|ln|lg|log)[a-zα-ω]/)
          .then(power)
          .map(times),
      ),
    ),
  ),
);
const times =
  (right: Tree): Wrap =>
  (left) =>
    binary("·", left, right);
const raised = (base: Tree, power: Tree | undefined) => (power ? binary("^", base, unwrapped(power)) : base);

const calculus: Rule = P.lazy(() =>
  P.alt(
    P.seqMap(
      token(/∫/),
      optional(P.seq(below, token(/\^/).then(argument))),
      sum,
      token(/d[a-z]/),
      (_, limits, body, d) => call("∫", body, symbol(d.slice(1)), ...(limits ?? [])),
    ),
    P.seqMap(
      groups(/lim ?_? ?[({]? ?([a-z]) ?→/),
      signed(argument),
      token(/[)}]?/),
      product,
      ([, name = ""], to, _, body) => call("lim", body, symbol(name), to),
    ),
    P.seqMap(groups(/∑_\{([a-z])=(\d+)\}\^/), argument, product, ([, name = "", from = ""], to, body) =>
      call("∑", body, symbol(name), number(from), to),
    ),
    P.seqMap(groups(/⅟\{d\}\{d([a-z])\}|d\/d([a-z])/), product, ([, ...name], body) =>
      call("d", body, symbol(name.join(""))),
    ),
  ),
);

const prefixed: Rule = ahead(new RegExp(`[⅟√⟦⌊∫∑]|${FUNCTIONS}|d/d`)).then(
  P.alt(
    calculus,
    P.seqMap(token(/⅟/), argument, argument, (_, top, bottom) => binary("/", top, bottom)),
    P.seqMap(groups(/√(?:\[(\w+)\])?/), signed(argument), ([, degree], of) =>
      degree
        ? binary("root", unwrapped(of), /\d/.test(degree) ? number(degree) : symbol(degree))
        : unary("√", unwrapped(of)),
    ),
    P.alt(between(/⟦/, statement, /⟧/), between(/abs\(/, statement, /\)/)).map((of) => unary("abs", of)),
    between(/⌊/, statement, /⌋/).map((of) => unary("floor", of)),
    P.seqMap(
      token(/log/),
      optional(P.alt(below, token(/(?<=g)\d+(?= ?[(a-z]| \d)/).map(number))),
      operand,
      (_, base, of) => (base ? binary("log", of, base) : unary("lg", of)),
    ),
    P.seqMap(
      token<NamedFunction>(/arcsin|arccos|arctan|sin|cos|tan|cot|ln|lg/),
      optional(exponent),
      operand,
      (name, power, of) => raised(unary(name, of), power),
    ),
  ),
);

const whole = (digits = "") => number(digits);
const numeric: Rule = ahead(/[\d.]/).then(
  P.alt(
    groups(/(\d+)(?:(?: ?又 ?| )(\d+)\/(\d+)|又? ?⅟\{(\d+)\}\{(\d+)\})(?![\d.]\d)/).map(([, units, a, b, c, d]) =>
      binary("又", whole(units), binary("/", whole(a ?? c), whole(b ?? d))),
    ),
    // A fraction typed without spaces is one number: 6÷3/4 divides by three quarters, and 2/3x is two thirds of x.
    groups(/(?<!\/)(\d+)\/(\d+)(?![\d^!]|\.\d)/).map(([, top, bottom]) => binary("/", whole(top), whole(bottom))),
    decimal,
  ),
);

const named: Rule = P.alt(
  groups(/([CAP])(?:_\{?(\d+)\}?\^\{?(\d+)\}?|\((\d+), ?(\d+)\))(?<!(?:P|A)\(.{3,12})/).map(([, name, a, b, c, d]) =>
    binary(name === "C" ? "C" : "A", whole(a ?? c), whole(b ?? d)),
  ),
  P.seqMap(token(/(?:[fg](?:⁻¹|'{0,3})|[hFy]'{1,3}|h(?=\([a-z]\)))(?=\()/), bracketed, (name, of) =>
    call(name, unwrapped(of)),
  ),
  token(/y'+/).map(symbol),
  letter,
);

const setBuilder = P.seqMap(
  groups(/\{ ?([a-z])(?: ?∈ ?[Rℝ])? ?∣/),
  P.sepBy1(statement, token(/,/)),
  token(/\}/),
  ([, name = ""], conditions) => call("where", symbol(name), list("and", conditions)),
);

function subscripted(base: Tree, index: Tree): Tree {
  if (base.kind !== "symbol") return call("_", base, index);
  if (index.kind === "number" || index.kind === "symbol")
    return symbol(`${base.name}_${index.kind === "number" ? index.digits : index.name}`);
  return call(`${base.name}_`, unwrapped(index));
}

const power: Rule = folded(
  P.alt(numeric, prefixed, setBuilder, bracketed, named),
  ahead(/[\^_%!‰\ue000-\ue0ff]/).then(
    P.alt<Wrap>(
      exponent.map((to) => (base) => raised(base, to)),
      below.map((index) => (base) => subscripted(base, index)),
      token<"%" | "!">(/%|(?<! )!(?= ?[-+×÷/=)}或]|$)/).map((op) => (of) => unary(op, of)),
      token(/‰/).result((of) => binary("/", of, number(1000))),
      token(/\ue000/).result((of) => (of.kind === "quantity" ? of : { kind: "quantity", of, unit: "" })),
      token(/(?<=(?:sin|cos|tan|cot)[ ({]{0,3}[\d.]{1,8}\}?)/)
        .then(token(UNIT_MARK))
        .map((mark) => (of) => ({ kind: "quantity", of, unit: unitOfMark(mark) })),
    ),
  ),
);

// Digits never multiply without a sign, and "12 (3 × 4)" explains 12 rather than multiplying it.
const term = folded(
  power,
  P.notFollowedBy(token(/[\d.]|(?<=\d )\([^a-z)]*\)/))
    .then(power)
    .map(times),
);
const measured = P.seqMap(
  term,
  optional(token(UNIT_MARK).skip(optional(token(/\ue000/)))),
  (of, mark): Tree => (mark ? { kind: "quantity", of, unit: unitOfMark(mark) } : of),
);
/** 1米5厘米 and 2 hours 30 minutes are sums. */
const compound = folded(
  measured,
  ahead(/(?<=[\ue001-\ue0ff] ?)\d+[\ue001-\ue0ff]/)
    .then(measured)
    .map(
      (right): Wrap =>
        (left) =>
          binary("又", left, right),
    ),
);
const product: Rule = folded(signed(compound), infix(/[×÷/]/, signed(compound)));
const sum: Rule = folded(product, infix(/[-+±]/, product));
// A colon followed by a space ends a label, as in "Step 1: 2 + 3".
const side = folded(sum, infix(/[∪∩余]|:(?! )|(?<= ):/, sum));

const chain: Rule = P.seqMap(side, P.seq(token<RelationOp>(/[=≈≠<>≤≥∈∥⊥≌∽]/), side).many(), (first, rest) => {
  const links = rest.map(([op, right], index): Link => ({ op, left: rest[index - 1]?.[1] ?? first, right }));
  return links.length > 0 ? { kind: "relation", links } : first;
});
