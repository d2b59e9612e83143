import katex from "katex";
import "katex/dist/katex.min.css";

/** Commands that the formula keyboard writes and KaTeX lacks. */
const macros = {
  "\\placeholder": "\\square",
  "\\exponentialE": "e",
  "\\imaginaryI": "i",
  "\\differentialD": "\\mathrm{d}",
};

export default function Formula({ latex, display }: { latex: string; display: boolean }) {
  const options = {
    displayMode: display,
    macros: { ...macros },
    throwOnError: false,
    strict: false,
    errorColor: "inherit",
    maxSize: 10,
  };
  // KaTeX escapes its input, and without `trust` draws no link or image.
  return <span dangerouslySetInnerHTML={{ __html: katex.renderToString(latex, options) }} />;
}
