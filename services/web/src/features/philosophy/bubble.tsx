import type { Message } from "#contracts/conversation";
import classes from "./philosophy.module.css";
import { Readable } from "./readable.tsx";

export default function Bubble({ message }: { message: Message }) {
  return (
    <p className={classes.bubble}>
      <Readable>{message.text.replaceAll("**", "")}</Readable>
    </p>
  );
}
