import { ActionIcon, Group, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { ArrowLeft } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Link, useNavigate } from "react-router";
import { getUser } from "#contracts/people";
import { useOperation } from "../../api/hooks.ts";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Loading } from "../../ui/states.tsx";
import classes from "./chat.module.css";
import { useChat, useMode } from "./extension.ts";
import { messages } from "./messages.ts";
import { Slot, useExtensions } from "./slot.tsx";

// Only programming has a side panel, so the other lessons load without this.
const SideSwitch = lazy(() => import("./side-switch.tsx"));

const BACK = { variant: "subtle", color: "gray", size: 44, children: <ArrowLeft size={20} /> };

/** The chat under its heading, beside the mode's panel if it has one. */
export function ChatFrame({ children }: { children: ReactNode }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const { conversation, isReplying, isOwn } = useChat();
  const navigate = useNavigate();
  const owner = useOperation(getUser, isOwn ? null : { id: conversation.userId }).data;
  const subject = useMode(conversation.mode)?.label[language] ?? t.conversation;
  const title = owner ? `${owner.name} · ${subject}` : subject;
  const side = useExtensions().find(({ sidePanel }) => sidePanel)?.sidePanel;
  const [tab, setTab] = useState("chat");
  useDocumentTitle(`${title} · Qifa`);
  useEffect(() => {
    if (isReplying) setTab("chat");
  }, [isReplying]);

  return (
    <div className={classes.frame} data-tab={tab}>
      <Group className={classes.heading} gap="xs" wrap="nowrap">
        {/* A reader goes back to the class or incident that led here. The router numbers its history from 0. */}
        {isOwn || !history.state?.idx ? (
          <ActionIcon {...BACK} component={Link} to="/" aria-label={t.backHome} />
        ) : (
          <ActionIcon {...BACK} onClick={() => navigate(-1)} aria-label={t.back} />
        )}
        <Title order={1} size="h3" mr="auto" lineClamp={1}>
          {title}
        </Title>
        <Slot name="header" />
        {side && (
          <Suspense>
            <SideSwitch sideLabel={side.label[language]} value={tab} onChange={setTab} />
          </Suspense>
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
