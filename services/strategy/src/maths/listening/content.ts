import { partition } from "es-toolkit";
import { linksOf, numberOf, type Tree, unknownsOf, valuesOf } from "#maths";
import { type Mention, readReply } from "../guard/mentions.ts";
import { isEveryday } from "../guard/stance.ts";
import { clausesOf, mathsIn } from "../statement.ts";

/** The maths in a pupil's message. */
export interface Content {
  /** The lines, or the clauses of a single line, that hold maths. */
  lines: string[];
  /** Relations that calculate or transform something. */
  steps: Mention[];
  /** What could be an answer, such as "68个" or "x=3". */
  values: Mention[];
  isTangled: boolean;
}

/** "x=3", "x>2" and "y=2x+1" name a value. "2x=6" and "77-9=68" do something. */
function isStep(tree: Tree): boolean {
  const links = linksOf(tree);
  const isName = (side: Tree) => side.kind === "symbol" || side.kind === "call";
  const isChain = tree.kind === "relation" && links.length > 1 && links.every(({ op }) => op === "=");
  const isAboutAFigure = ({ op, left, right }: Link) =>
    "∥⊥≌∽".includes(op) || (left.kind === "symbol" && right.kind === "symbol" && /[A-Z]/.test(right.name));
  return (
    links.some((link) => isAboutAFigure(link) || (!isName(link.left) && !isName(link.right))) ||
    (isChain && !links.every(({ left }) => isName(left)))
  );
}

type Link = ReturnType<typeof linksOf>[number];

export function contentOf(text: string): Content {
  const reply = readReply(text);
  const mentions = reply?.mentions ?? [];
  const isAlone = ({ before, after }: Mention) => !/\p{L}{3}/u.test(before + after);
  const isValue = (mention: Mention) => {
    const { tree, before } = mention;
    if (isAlone(mention) || /(?:[是为得]|等于|\bis|'s|\bgot|\bget) ?$/i.test(before))
      return !/^一$/.test(mention.text) || isAlone(mention);
    return (
      tree.kind !== "symbol" &&
      !isEveryday(mention, numberOf(tree) ?? Number.NaN) &&
      !/(?:[加减乘除][上去以]?|\b(?:by|add|subtract)) ?$/i.test(before)
    );
  };
  const rows = text.split("\n").filter((row) => row.trim() !== "");
  return {
    lines: (rows.length > 1 ? rows : clausesOf(text)).filter(
      (line) => rows.length > 1 || mathsIn(line)?.some(({ tree, spelled }) => !spelled && tree.kind !== "symbol"),
    ),
    steps: mentions.filter(({ tree }) => isStep(tree)),
    values: mentions.filter((mention) => !isStep(mention.tree) && isValue(mention)),
    isTangled: reply === undefined,
  };
}

/** The value that a message ends on. */
export function lastValueOf({ steps, values }: Content): Tree | undefined {
  const last = [...steps, ...values].sort((a, b) => a.start - b.start).at(-1);
  return last && valuesOf(last.tree).at(-1);
}

export const isAlgebra = ({ steps }: Content): boolean => steps.some(({ tree }) => unknownsOf(tree).length > 0);

/** Against a key that is a number, "f(x)=(x-2)²-1" is a step on the way and no answer. */
export function towardsANumber(content: Content): Content {
  const isRewriting = ({ tree }: Mention) =>
    linksOf(tree).some(
      ({ op, left, right }) => op === "=" && unknownsOf(left).length > 0 && unknownsOf(right).length > 0,
    );
  const [rewritings, values] = partition(content.values, isRewriting);
  return { ...content, steps: [...content.steps, ...rewritings], values };
}

/** An answer with nothing to show for it. */
export const isBareIn = (text: string, { steps, lines }: Content): boolean =>
  steps.length === 0 &&
  !(/因为|由于|当.+时|\b(?:because|since|when)\b/i.test(text) && (lines.length > 1 || text.length > 12));
