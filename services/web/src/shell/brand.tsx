import { Badge } from "@mantine/core";
import { use } from "react";
import { Link } from "react-router";
import { DEMO_SCHOOL } from "#contracts/demo";
import { useMessages } from "../language/language.ts";
import classes from "./layout.module.css";
import { messages } from "./messages.ts";
import { CurrentUser } from "./session.ts";

export function Brand() {
  const t = useMessages(messages);
  const isDemo = use(CurrentUser)?.school.slug === DEMO_SCHOOL;
  return (
    <Link to="/" className={classes.brand}>
      <img src="/mark.svg" alt="" width={34} height={34} />
      <span className={classes.name}>
        {t.name}
        {isDemo && (
          <Badge component="span" color="amber" size="sm" ff="text" lts={0}>
            {t.sample}
          </Badge>
        )}
      </span>
    </Link>
  );
}
