import { child, find, isOn, property, type Xml } from "./xml.ts";

const pairs = (list: string) => new Map(list.split(" ").map((pair) => [pair.slice(0, 1), `\\${pair.slice(1)} `]));

const SYMBOLS = pairs(
  "×times ÷div ±pm ∓mp ·cdot ⋅cdot ∙cdot ≤le ≥ge ⩽le ⩾ge ≠ne ≈approx ≡equiv ∞infty ∈in ∉notin ⊂subset ⊆subseteq " +
    "∪cup ∩cap ∅varnothing ∠angle △triangle ⊥perp ∥parallel ∽backsim ≌cong ∵because ∴therefore →to ⇒Rightarrow " +
    "⇔Leftrightarrow ∀forall ∃exists ⋯cdots …ldots ∂partial ∆Delta ΔDelta ΩOmega αalpha βbeta γgamma δdelta " +
    "εvarepsilon θtheta λlambda μmu πpi ρrho σsigma φvarphi ωomega \\backslash ^wedge ~sim",
);
const OPERATORS = pairs("∑sum ∏prod ∫int ∬iint ∭iiint ∮oint ⋃bigcup ⋂bigcap");
const ACCENTS = pairs("\u0302hat \u0303tilde \u0304bar \u0305overline \u0307dot \u0308ddot \u20d7overrightarrow");
const FENCES = pairs("{{ }} ⟨langle ⟩rangle 〈langle 〉rangle ‖Vert ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil");
const PIECE =
  /(?<![a-z])(?:arc)?(?:sin|cos|tan)|(?<![a-z])(?:cot|log|ln|lg|lim|max|min)(?![a-z]{2})|\p{Script=Han}+|./gu;

function textToLatex(text: string): string {
  return text.replace(PIECE, (piece) => {
    if (/\p{Script=Han}/u.test(piece)) return `\\text{${piece}}`;
    if (/^[a-z]{2}/.test(piece)) return `\\${piece} `;
    if (/[{}%#$_]/.test(piece)) return `\\${piece}`;
    if (piece === "°") return "^\\circ ";
    // In an equation array, & marks where the lines align.
    if (piece === "&") return "";
    // PowerPoint stores x as the mathematical italic 𝑥.
    const plain = piece.length > 1 ? piece.normalize("NFKC") : piece;
    return SYMBOLS.get(plain) ?? plain.replace("−", "-");
  });
}

const fence = (mark: string) => FENCES.get(mark) ?? (mark || ".");

/** Office Math (OMML), which Word, WPS and PowerPoint write, as LaTeX. */
function toLatex(element: Xml | undefined): string {
  if (!element || element.name.endsWith("Pr") || element.name === "del") return "";
  const { name, children } = element;
  const part = (called: string) => toLatex(child(element, called)).trim();
  const each = (parent: Xml) => parent.children.filter((item) => item.name === "e").map(toLatex);
  const setting = (called: string) => property(element, `${name}Pr`, called);
  const script = (mark: string, called: string) => (part(called) ? `${mark}{${part(called)}}` : "");
  const scripts = () => script("_", "sub") + script("^", "sup");

  switch (name) {
    case "t":
      return textToLatex(element.text);
    case "f":
      if (setting("type") === "noBar") return `{${part("num")}\\atop ${part("den")}}`;
      return `\\frac{${part("num")}}{${part("den")}}`;
    case "sSup":
    case "sSub":
    case "sSubSup":
      return (
        (/[_^]/.test(part("e")) && !part("e").startsWith("\\left") ? `{${part("e")}}` : part("e") || "{}") + scripts()
      );
    case "sPre":
      return `{}${scripts()}${part("e")}`;
    case "rad":
      return `\\sqrt${part("deg") && !isOn(element, "radPr", "degHide") ? `[${part("deg")}]` : ""}{${part("e")}}`;
    case "d": {
      const [open, close] = [setting("begChr") ?? "(", setting("endChr") ?? ")"];
      const lines = child(element, "e", "eqArr") ?? child(element, "e", "m");
      if (open === "{" && close === "" && lines) return toLatex(lines).replace(/\{(?:gathered|matrix)\}/g, "{cases}");
      return `\\left${fence(open)}${each(element).join(setting("sepChr") ?? "|")}\\right${fence(close)}`;
    }
    case "nary":
      return `${(OPERATORS.get(setting("chr") ?? "∫") ?? setting("chr") ?? "").trim()}${scripts()} ${part("e")}`;
    case "func":
      return `${part("fName")} ${part("e")}`;
    case "limLow":
      return /^\\(?:lim|max|min)$/.test(part("e"))
        ? part("e") + script("_", "lim")
        : `\\underset{${part("lim")}}{${part("e")}}`;
    case "limUpp":
      return `\\overset{${part("lim")}}{${part("e")}}`;
    case "acc": {
      const mark = setting("chr") ?? "\u0302";
      return `${ACCENTS.get(mark)?.trim() ?? `\\overset{${textToLatex(mark)}}`}{${part("e")}}`;
    }
    case "bar":
      return `\\${setting("pos") === "top" ? "over" : "under"}line{${part("e")}}`;
    case "groupChr":
      return `\\${setting("pos") === "top" ? "over" : "under"}set{${textToLatex(setting("chr") ?? "⏟")}}{${part("e")}}`;
    case "borderBox":
      return `\\boxed{${part("e")}}`;
    case "eqArr":
      return `\\begin{gathered}${each(element).join("\\\\ ")}\\end{gathered}`;
    case "m":
      return `\\begin{matrix}${find(element, "mr")
        .map((row) => each(row).join("&"))
        .join("\\\\ ")}\\end{matrix}`;
    default:
      return children.map(toLatex).join("");
  }
}

export function equationToMarkdown(equation: Xml): string {
  const latex = toLatex(equation)
    .replace(/ +(?![a-z])/gi, "")
    .trim();
  return latex && `$${latex}$`;
}
