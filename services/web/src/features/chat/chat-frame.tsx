import { ActionIcon, Group, SegmentedControl, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { ArrowLeft } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useState } from "react";
import { Link } from "react-router";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Loading } from "../../ui/states.tsx";
import classes from "./chat.module.css";
import { useChat, useMode } from "./extension.ts";
import { messages } from "./messages.ts";
import { Slot, useExtensions } from "./slot.tsx";

/** The chat under its heading, beside the mode's panel if it has one. */
export function ChatFrame({ children }: { children: ReactNode }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const { conversation, isReplying } = useChat();
  const title = useMode(conversation.mode)?.label[language] ?? t.conversation;
  const side = useExtensions().find(({ sidePanel }) => sidePanel)?.sidePanel;
  const [tab, setTab] = useState("chat");
  useDocumentTitle(`${title} · Qifa`);
  useEffect(() => {
    if (isReplying) setTab("chat");
  }, [isReplying]);

  return (
    <div className={classes.frame} data-tab={tab}>
      <Group className={classes.heading} gap="xs" wrap="nowrap">
        <ActionIcon component={Link} to="/" variant="subtle" color="gray" size={44} aria-label={t.back}>
          <ArrowLeft size={20} />
        </ActionIcon>
        <Title order={1} size="h3" mr="auto" lineClamp={1}>
          {title}
        </Title>
        <Slot name="header" />
        {side && (
          <SegmentedControl
            hiddenFrom="md"
            flex="none"
            value={tab}
            onChange={setTab}
            data={[
              { value: "chat", label: t.conversation },
              { value: "side", label: side.label[language] },
            ]}
          />
        )}
      </Group>
      <div className={classes.columns}>
        {side && (
          <section aria-label={side.label[language]} className={classes.side}>
            <Suspense fallback={<Loading />}>
              <side.panel />
            </Suspense>
          </section>
        )}
        <div className={classes.chat}>{children}</div>
      </div>
    </div>
  );
}
