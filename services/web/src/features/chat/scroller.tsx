import { type ReactNode, useEffect, useRef } from "react";
import { useMessages } from "../../language/language.ts";
import classes from "./chat.module.css";
import { messages } from "./messages.ts";

/** Stays at the newest line unless the reader has scrolled up, and goes back to it whenever `returnOn` changes. */
export function Scroller({ returnOn, children }: { returnOn: unknown; children: ReactNode }) {
  const t = useMessages(messages);
  const scroller = useRef<HTMLElement>(null);
  // The box is laid out bottom-up, so the browser holds the end in view as formulas load, and 0 is the end.
  useEffect(() => {
    if (returnOn) scroller.current?.scrollTo({ top: 0 });
  }, [returnOn]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <section ref={scroller} className={classes.scroller} aria-label={t.conversation} tabIndex={0}>
      <div className={classes.column}>{children}</div>
    </section>
  );
}
