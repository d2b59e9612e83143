import { UNREAD_EQUATION } from "../block.ts";
import { escapeMarkdown } from "../text/write.ts";
import { equationToMarkdown } from "./equation.ts";
import { child, find, isOn, property, type Xml } from "./xml.ts";

type Piece = { kind: "text" | "^" | "_" | "markdown"; text: string };

// Deleted and moved text, phonetic guides, and whatever is read as a block of its own.
const PASSED_OVER = new Set(["pPr", "del", "moveFrom", "rt", "Fallback", "drawing", "pict"]);
const SPACING: Record<string, string> = { tab: " ", br: "\n", cr: "\n", noBreakHyphen: "-" };
/** The Symbol font's codes for what worksheets use it for. */
const SYMBOL_FONT = new Map(
  "2D− 3D= 2B+ 44Δ 57Ω 5E⊥ 61α 62β 67γ 6Cλ 6Dμ 70π 71θ 72ρ 77ω A3≤ A5∞ AE→ B0° B1± B3≥ B4× B8÷ B9≠ BB≈ CE∈ D0∠"
    .split(" ")
    .map((pair) => [pair.slice(0, 2), pair.slice(2)]),
);

function positionOf(run: Xml): Piece["kind"] {
  const word = property(run, "rPr", "vertAlign");
  const slide = Number(child(run, "rPr")?.attributes.baseline ?? 0);
  if (word === "superscript" || slide > 0) return "^";
  return word === "subscript" || slide < 0 ? "_" : "text";
}

export const isEquationObject = (element: Xml): boolean =>
  find(element, "OLEObject", "oleObj").some(({ attributes }) =>
    /^Equation/.test(attributes.ProgID ?? attributes.progId ?? ""),
  );

function piecesOf(element: Xml, parent: Xml): Piece[] {
  const { name } = element;
  if (PASSED_OVER.has(name) || (name === "r" && isOn(element, "rPr", "vanish"))) return [];
  if (name === "oMath") return [{ kind: "markdown", text: equationToMarkdown(element) }];
  if (name === "object") return isEquationObject(element) ? [{ kind: "markdown", text: UNREAD_EQUATION }] : [];
  if (name === "sym")
    return [{ kind: "text", text: SYMBOL_FONT.get(element.attributes.char?.slice(-2).toUpperCase() ?? "") ?? "□" }];
  if (SPACING[name]) return [{ kind: "text", text: SPACING[name] }];
  if (name !== "t") return element.children.flatMap((each) => piecesOf(each, element));
  // Underlined spaces are a blank to fill in.
  const isBlank = /^\s{2,}$/.test(element.text) && (property(parent, "rPr", "u") ?? "none") !== "none";
  return [isBlank ? { kind: "text", text: "____" } : { kind: positionOf(parent), text: element.text }];
}

/** A paragraph of Word or PowerPoint, as Markdown. */
export function paragraphText(paragraph: Xml): string {
  const pieces: Piece[] = [];
  for (const piece of piecesOf(paragraph, paragraph)) {
    const last = pieces.at(-1);
    if (last?.kind === piece.kind) last.text += (piece.kind === "markdown" ? " " : "") + piece.text;
    else pieces.push(piece);
  }

  const written: string[] = [];
  for (const { kind, text } of pieces) {
    if (kind === "markdown") written.push(text);
    else if (kind === "text" || !/^[\w+\-−=() ]+$/.test(text) || !text.trim()) written.push(escapeMarkdown(text));
    else {
      // A raised 2 after x is a formula, and would otherwise read as x2.
      const before = written.pop() ?? "";
      const base = /(?:[a-z]|\d{1,20}|\))$/i.exec(before.slice(-20))?.[0] ?? "";
      const script = `${kind}{${text.trim().replace("−", "-")}}$`;
      written.push(
        before.endsWith("$")
          ? before.slice(0, -1) + script
          : `${before.slice(0, before.length - base.length)}$${base || "{}"}${script}`,
      );
    }
  }
  return written.join("").trim();
}
