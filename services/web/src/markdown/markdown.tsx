import { lazy, memo, Suspense } from "react";
import classes from "./markdown.module.css";

const Rendered = lazy(() => import("./rendered.tsx"));

export interface MarkdownProps {
  children: string;
  /** For what a pupil typed: formulas and fenced code are drawn, and every other character stays as it is. */
  literal?: boolean;
}

/** The one renderer of text, formulas and code. It draws no HTML, image or link, whoever wrote the text. */
export const Markdown = memo(({ children, literal }: MarkdownProps) => (
  <div className={classes.markdown} data-literal={literal || undefined}>
    <Suspense fallback={<p className={classes.source}>{children}</p>}>
      <Rendered literal={literal}>{children}</Rendered>
    </Suspense>
  </div>
));
