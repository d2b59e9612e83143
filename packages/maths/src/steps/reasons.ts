import { type Link, linksOf, unknownsOf } from "../tree.ts";
import { numberOf } from "../values/evaluate.ts";
import { emptyReview, faulted, type Review, type Working } from "./review.ts";

const ofAngles = ({ op, left }: Link) => op === "=" && unknownsOf(left).some((name) => name.startsWith("∠"));
const isSumOf = (degrees: number) => (link: Link) =>
  ofAngles(link) &&
  (link.left.kind === "symbol"
    ? link.right.kind !== "symbol"
    : numberOf(link.right) === degrees || link.right.kind === "binary");
const equalAngles = (link: Link) => ofAngles(link) && !(link.left.kind === "binary" && numberOf(link.right) === 180);
const is = (op: Link["op"]) => (link: Link) => link.op === op;
const never = () => false;

/** A reason, and the kind of claim that it can support. The first match decides. */
const REASONS: [RegExp, (claim: Link) => boolean][] = [
  [/同旁内角相等|(?:同位|内错|对顶)角互补|^(?:SSA|ASS|边边角)$/, never],
  [/(?:同位角相等|内错角相等|同旁内角互补)[,，\s]*两直线平行/, is("∥")],
  [/两直线平行[,，\s]*同旁内角互补|三角形的?内角和/, isSumOf(180)],
  [/两直线平行[,，\s]*(?:同位|内错)角相等|对顶角相等|等边对等角|对应角相等/, equalAngles],
  [/等角对等边|对应边相等|勾股定理$/, (claim) => claim.op === "=" && !ofAngles(claim)],
  [/^(?:AAA?|角角角)$/, is("∽")],
  [/^(?:SSS|SAS|ASA|AAS|HL|边边边|边角边|角边角|角角边)$/, (claim) => "≌∽".includes(claim.op)],
];

/**
 * Checks a proof's "claim (reason)" lines as far as is possible without its figure: a reason that is no theorem,
 * or that proves another kind of claim, is wrong. A fitting reason confirms nothing.
 */
export function reviewReasons({ lines }: Working): Review {
  const review = emptyReview();
  for (const line of lines) {
    const links = line.statements.flatMap(({ tree }) => linksOf(tree));
    if (links.some(({ op }) => "∥⊥≌∽".includes(op))) review.doubtful.push(line);
    const reason = /[(（]([^()（）]{2,30})[)）][\s。.,，;；]*$/.exec(line.text)?.[1]?.trim() ?? "";
    const supports = REASONS.find(([pattern]) => pattern.test(reason))?.[1];
    const claims = linksOf(
      line.statements.findLast(({ tree }) => tree.kind === "relation")?.tree ?? { kind: "list", joint: ",", items: [] },
    );
    if (supports && claims.length > 0 && !claims.some(supports)) return faulted(review, line, "does-not-follow");
  }
  return review;
}
