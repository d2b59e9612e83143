import { number, relation, symbol, type Tree, unknownsOf } from "../tree.ts";
import { eitherOf, valuesUnder } from "./equations.ts";
import { factsOf, isPieceOfFigure, mentionsFigure, trianglesIn, withOneName } from "./figure.ts";
import { readQuestion, type Solver } from "./question.ts";

const ANGLE = String.raw`∠\s*(?:[A-Z]{1,3}|\d|[α-ω])`;

/** Puts the words of plane geometry into equations. */
export const figureInSymbols = (text: string): string =>
  text
    .replaceAll("$", "")
    .replace(/\\angle/g, "∠")
    .replace(/(?:等边|正)(?:三角形|△)\s*([A-Z])([A-Z])([A-Z])/g, "△$1$2$3,$1$2=$2$3,$2$3=$3$1,")
    .replace(new RegExp(`(${ANGLE})[与和](${ANGLE})(?:互为?|是)([余补]|对顶|邻补)角?`, "g"), (_, a, b, kind) =>
      kind === "对顶" ? `${a}=${b}` : `${a}+${b}=${kind === "余" ? 90 : 180}°`,
    )
    .replace(new RegExp(`(${ANGLE})的([余补])角`, "g"), (_, of, kind) => `(${kind === "余" ? 90 : 180}°-${of})`)
    .replace(/点?([A-Z])[是为](?:线段|边)?([A-Z])([A-Z])的?中点/g, "$2$1=$1$3,$2$3=2$2$1")
    .replace(
      /(?:射线)?([A-Z])([A-Z])(?:平分|是(?=∠[A-Z]{3}的角?平分线))∠([A-Z])\1([A-Z])(?:的角?平分线)?/g,
      "∠$3$1$2=∠$2$1$4,∠$3$1$4=2∠$3$1$2",
    )
    .replace(/△([A-Z])([A-Z])([A-Z])的周长/g, "△$1$2$3,$1$2+$2$3+$3$1");

/** Angles and lengths that follow from the words alone; nothing is assumed about a picture. */
export const geometry: Solver = {
  recognises: ({ conditions, expressions }) =>
    [...conditions, ...expressions].some(mentionsFigure) ? "geometry" : undefined,
  vocabulary:
    /如图(?:所示)?|直角|等腰|三角形|线段|度数|大小|长度?|斜边|[在中边度]|\b(?:in|triangle|right|angle|length|measure|size)\b/,
  reword: (question) => readQuestion(figureInSymbols(question.text)),
  async solve({ conditions, expressions, text }, algebra) {
    const triangles = trianglesIn([...conditions, ...expressions]);
    const wanted = expressions
      .filter((tree) => trianglesIn([tree]).length === 0)
      .map((tree) => withOneName(tree, triangles));
    const facts = factsOf(conditions, triangles);
    // Units are dropped, so they must all be the same one.
    const units = new Set(text.match(/(?<=\d\s?)(?:[cdmk]?m|[厘分毫千]?米)/g));
    if (wanted.length === 0 || units.size > 1 || wanted.some((tree) => !mentionsFigure(tree))) return undefined;
    const positive = unknownsOf(...facts)
      .filter(isPieceOfFigure)
      .map((name) => relation(">", symbol(name), number(0)));
    const rows = await valuesUnder(algebra, [...facts, ...positive], wanted);
    const inDegrees = (value: Tree, index: number): Tree =>
      unknownsOf(wanted[index] ?? value)[0]?.startsWith("∠") ? { kind: "quantity", of: value, unit: "°" } : value;
    return rows && { key: eitherOf(rows.map((row) => row.map(inDegrees))) };
  },
};
