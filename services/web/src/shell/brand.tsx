import { Link } from "react-router";
import { useMessages } from "../language/language.ts";
import classes from "./layout.module.css";
import { messages } from "./messages.ts";

export function Brand() {
  return (
    <Link to="/" className={classes.brand}>
      <img src="/mark.svg" alt="" width={34} height={34} />
      {useMessages(messages).name}
    </Link>
  );
}
