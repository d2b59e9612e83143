import { Component, lazy, memo, type ReactNode, Suspense } from "react";
import classes from "./markdown.module.css";

const Rendered = lazy(() => import("./rendered.tsx"));

/** Text with none of this is shown as it is, and the parser need not be fetched for it. */
const possibleMarkup = /[$\\*_`|~#>]|^ *([-+]|\d+[.)])\s/m;

/** A text that cannot be drawn (nested past the stack, or the network gone) is still read, and spares the page. */
class OrSource extends Component<{ source: ReactNode; children: ReactNode }> {
  override state = { failed: false };
  static getDerivedStateFromError = () => ({ failed: true });

  override render() {
    const { source, children } = this.props;
    return this.state.failed ? source : <Suspense fallback={source}>{children}</Suspense>;
  }
}

export interface MarkdownProps {
  children: string;
  /** For what a pupil typed: formulas and fenced code are drawn, and every other character stays as it is. */
  literal?: boolean;
}

/** The one renderer of text, formulas and code. It draws no HTML, image or link, whoever wrote the text. */
export const Markdown = memo(({ children, literal }: MarkdownProps) => {
  const source = <p className={classes.source}>{children}</p>;
  return (
    <div className={classes.markdown} data-literal={literal || undefined}>
      {possibleMarkup.test(children) ? (
        <OrSource source={source}>
          <Rendered literal={literal}>{children}</Rendered>
        </OrSource>
      ) : (
        source
      )}
    </div>
  );
});
