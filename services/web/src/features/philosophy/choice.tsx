import type { LucideIcon } from "lucide-react";
import { useChat } from "../chat/extension.ts";
import classes from "./philosophy.module.css";
import { Readable } from "./readable.tsx";

/** Words that one tap sends. They are recorded as tapped, so that nobody takes them for the child's own. */
export function Choice({ icon: Icon, text, onSent }: { icon?: LucideIcon; text: string; onSent?(): void }) {
  const { send, isReplying } = useChat();
  function tap() {
    send(text, "tapped");
    onSent?.();
  }
  return (
    <button type="button" className={classes.choice} disabled={isReplying} onClick={tap}>
      {Icon && <Icon size={22} />}
      <Readable>{text}</Readable>
    </button>
  );
}
