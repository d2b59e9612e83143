import { Card, Stack, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useMessages } from "../../language/language.ts";
import { LanguageSwitch } from "../../language/language-switch.tsx";
import classes from "./doorway.module.css";
import { messages } from "./messages.ts";

/** The frame of every page that comes before sign-in. */
export function Doorway({ title, children }: { title: string; children: ReactNode }) {
  const t = useMessages(messages);
  useDocumentTitle(`${title} · Qifa`);
  return (
    <main className={classes.doorway}>
      <div className={classes.language}>
        <LanguageSwitch />
      </div>
      <div className={classes.cover}>
        <div className={classes.name} lang="zh-CN" role="img" aria-label="启发 Qifa">
          <span data-pinyin="qǐ">启</span>
          <span data-pinyin="fā">发</span>
        </div>
        <p className={classes.motto}>{t.motto}</p>
        <p className={classes.gloss}>{t.gloss}</p>
      </div>
      <Card className={classes.card} padding="xl" radius="xl">
        <Stack>
          <Title order={1} size="h2">
            {title}
          </Title>
          {children}
        </Stack>
      </Card>
    </main>
  );
}
