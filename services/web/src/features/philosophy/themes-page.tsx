import { ActionIcon, Button, Group, Text, TextInput, Title } from "@mantine/core";
import { Printer, Search } from "lucide-react";
import { Fragment, useState } from "react";
import { flushSync } from "react-dom";
import { listThemes, type Theme } from "#contracts/philosophy";
import { useOperation } from "../../api/hooks.ts";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { messages } from "./messages.ts";
import classes from "./philosophy.module.css";

const PARTS = ["claim", "ifAgreed", "ifDisagreed", "concept", "case", "viewpoint", "example"] as const;

function ThemeCard({ theme, isPrinted, onPrint }: { theme: Theme; isPrinted: boolean; onPrint(): void }) {
  const t = useMessages(messages);
  return (
    <article className={isPrinted ? classes.theme : `${classes.theme} ${classes.screenOnly}`}>
      <Group justify="space-between" wrap="nowrap" align="flex-start">
        <div>
          <Title order={2}>{theme.title}</Title>
          <Text c="pine" fw={600}>
            {theme.wonder}
          </Text>
        </div>
        <ActionIcon
          className={classes.screenOnly}
          variant="subtle"
          color="gray"
          size={44}
          aria-label={t.printOne(theme.title)}
          onClick={onPrint}
        >
          <Printer size={18} />
        </ActionIcon>
      </Group>
      <dl>
        {PARTS.map((part) => (
          <Fragment key={part}>
            <dt>{t.parts[part]}</dt>
            <dd>{theme[part]}</dd>
          </Fragment>
        ))}
        {theme.sayings.length > 0 && <dt>{t.sayings}</dt>}
        {theme.sayings.map((saying) => (
          <dd key={saying}>{saying}</dd>
        ))}
      </dl>
    </article>
  );
}

export default function ThemesPage() {
  const t = useMessages(messages);
  const themes = useOperation(listThemes, { language: useLanguage() });
  const [search, setSearch] = useState("");
  const [only, setOnly] = useState<string>();
  const wanted = search.trim().toLowerCase();
  const found = themes.data?.items.filter((theme) => Object.values(theme).join().toLowerCase().includes(wanted)) ?? [];

  function print(id?: string) {
    flushSync(() => setOnly(id));
    addEventListener("afterprint", () => setOnly(undefined), { once: true });
    window.print();
  }

  return (
    <Page title={t.themes} description={t.themesNote}>
      <Group className={classes.screenOnly}>
        <TextInput
          flex={1}
          miw={180}
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          leftSection={<Search size={16} />}
          value={search}
          onChange={(event) => setSearch(event.currentTarget.value)}
        />
        <Button leftSection={<Printer size={16} />} disabled={found.length === 0} onClick={() => print()}>
          {t.print(found.length)}
        </Button>
      </Group>
      <Loaded query={themes}>
        {() =>
          found.length === 0 ? (
            <Empty>{t.noMatch}</Empty>
          ) : (
            <div className={classes.themes}>
              {found.map((theme) => (
                <ThemeCard
                  key={theme.id}
                  theme={theme}
                  isPrinted={(only ?? theme.id) === theme.id}
                  onPrint={() => print(theme.id)}
                />
              ))}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
