import { lazy, Suspense } from "react";
import ReactMarkdown, { type Components, type Options } from "react-markdown";
import remarkBreaks from "remark-breaks";
import remarkCjkFriendly from "remark-cjk-friendly/parseOnly";
import remarkGfm from "remark-gfm";
import type { MarkdownProps } from "./markdown.tsx";
import { remarkClassroom, remarkLiteral } from "./syntax.ts";

const Formula = lazy(() => import("./formula.tsx"));
const Highlighted = lazy(() => import("./highlighted.tsx"));

// "3~5" is a range, not the start of a deletion.
const prose: Options["remarkPlugins"] = [
  [remarkGfm, { singleTilde: false }],
  remarkCjkFriendly,
  remarkClassroom,
  remarkBreaks,
];
const typed: Options["remarkPlugins"] = [remarkClassroom, remarkLiteral];

const components: Components = {
  a: ({ children }) => children,
  // A text's own headings must not join the outline of the page around it.
  ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6"].map((heading) => [heading, Caption])),
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a block that scrolls sideways must be reachable by keyboard
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  code({ className = "", children = "" }) {
    const source = String(children);
    const language = /language-(\S+)/.exec(className)?.[1];
    const plain = <code>{source}</code>;
    if (!language) return plain;
    return (
      <Suspense fallback={plain}>
        {language === "math" ? (
          <Formula latex={source} display={!className.includes("math-inline")} />
        ) : (
          <Highlighted source={source} language={language} />
        )}
      </Suspense>
    );
  },
};

function Caption({ children }: Pick<Options, "children">) {
  return (
    <p>
      <strong>{children}</strong>
    </p>
  );
}

export default function Rendered({ children, literal }: MarkdownProps) {
  return (
    <ReactMarkdown remarkPlugins={literal ? typed : prose} components={components}>
      {children}
    </ReactMarkdown>
  );
}
