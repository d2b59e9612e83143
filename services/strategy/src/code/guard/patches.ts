import { maxBy, uniq } from "es-toolkit";
import { indentOf, isName, likeness, namesIn, tokensOf } from "../reading/tokens.ts";
import { holds } from "./quotation.ts";

const MOST_TWINS = 2;

const OPERATORS = [
  ["<", "<=", ">", ">=", "==", "!=", "="],
  ["+", "-", "*", "/", "//", "%", "**"],
  ["and", "or", "&&", "||"],
  ["int", "long", "float", "double"],
];

export const shapeOf = (code: string): string[] => tokensOf(code).map((token) => (isName(token) ? "_" : token));

/** A line of an example, with the names of the pupil's line put in the places of its own. */
function renamed(line: string, like: string): string {
  const [theirs, ours] = [uniq(namesIn(like)), uniq(namesIn(line))];
  return line.replace(/[A-Za-z_]\w*/g, (name) => theirs[ours.indexOf(name)] ?? name);
}

/** The line with the piece in the place of each part that it could stand for. */
function spliced(line: string, piece: string): string[] {
  const [own, added] = [tokensOf(line), tokensOf(piece)];
  const rivals = added.length === 1 ? OPERATORS.find((group) => group.includes(piece)) : undefined;
  const put = (from: number, to: number) => [...own.slice(0, from), piece, ...own.slice(to)].join(" ");
  if (rivals) return own.flatMap((token, at) => (token !== piece && rivals.includes(token) ? put(at, at + 1) : []));
  if (added.length === 1) return piece === ":" || piece === ";" ? [line + piece] : [];
  const spans = own.flatMap((token, from) =>
    token === added[0] || (isName(token) && added.includes(token))
      ? own.slice(from, from + added.length + 3).map((_, length) => [from, from + length + 1] as const)
      : [],
  );
  const isBalanced = (text: string) => text.split(/[([]/).length === text.split(/[)\]]/).length;
  const best = maxBy(
    spans.filter(([from, to]) => isBalanced(own.slice(from, to).join(""))),
    ([from, to]) => likeness(own.slice(from, to), added),
  );
  return best ? [put(...best)] : [];
}

/** The lines of a program that differ only a little from a piece of code, which may therefore be meant to replace them. */
export function twinsOf(source: string, piece: string): number[] {
  const tokens = tokensOf(piece);
  // Part of a line is a quotation, unless it is a statement by itself: then the rest of the line may be the fault.
  const differs = (text: string) =>
    /[;{:]$/.test(piece) ? !holds(piece, text) || !holds(text, piece) : !holds(text, piece);
  const isTwin = (text: string) => differs(text) && likeness(tokensOf(text.normalize("NFKC")), tokens) >= 0.6;
  if (tokens.length < 2) return [];
  return source
    .split("\n")
    .flatMap((text, at) =>
      isTwin(text) ? { line: at + 1, alike: holds(text, piece) ? 1 : likeness([...text.trim()], [...piece]) } : [],
    )
    .sort((one, other) => other.alike - one.alike)
    .slice(0, MOST_TWINS)
    .map(({ line }) => line);
}

/** The ways in which a pupil might work some code into their program. */
export function patchesOf(source: string, suspects: number[], pieces: string[]): string[] {
  const lines = source.split("\n");
  const put = (at: number, text: string, kept: string[] = []) =>
    lines.toSpliced(at, 1, indentOf(lines[at] ?? "") + text, ...kept).join("\n");

  const patches = pieces.flatMap((piece) =>
    uniq([...suspects, ...twinsOf(source, piece)]).flatMap((suspect) => {
      const line = lines[suspect - 1] ?? "";
      const isAlike = likeness(shapeOf(line.normalize("NFKC")), shapeOf(piece)) >= 0.6;
      // "When n = 3" says nothing of another variable, so only a longer piece is tried under the pupil's names.
      const alike = tokensOf(piece).length > 3 ? [piece, renamed(piece, line)] : [piece];
      const versions = isAlike ? alike : spliced(line.trim(), piece);
      const isStatement = /^(?:break|continue|return\b.*|.*;)$/.test(piece);
      return [
        ...versions.map((text) => put(suspect - 1, text)),
        ...(isStatement && !isAlike ? [put(suspect - 1, piece, [line])] : []),
      ];
    }),
  );
  return uniq(patches).filter((patch) => patch !== source);
}
