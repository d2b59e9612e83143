import { ActionIcon, Text } from "@mantine/core";
import { EyeOff, MessageCircle } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { type Conversation, hideConversation, listConversations } from "#contracts/conversation";
import { useAction, useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { useUser } from "../../shell/session.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Tile } from "../../ui/tile.tsx";
import { Time } from "../../ui/time.tsx";
import { useMode } from "../chat/extension.ts";
import classes from "./home.module.css";
import { messages } from "./messages.ts";

function Row({ conversation: { id, mode, title, updatedAt }, onHide }: { conversation: Conversation; onHide(): void }) {
  const t = useMessages(messages);
  const { icon = MessageCircle, color } = useMode(mode) ?? {};
  return (
    <li className={classes.conversation}>
      <Link to={`/chat/${id}`}>
        <Tile icon={icon} color={color} size={40} />
        <div className={classes.words}>
          <div id={`title-${id}`} className={classes.title}>
            <Markdown literal>{title}</Markdown>
          </div>
          <Text size="sm" c="dimmed">
            <Time value={updatedAt} />
          </Text>
        </div>
      </Link>
      <ActionIcon
        variant="subtle"
        color="gray"
        size={44}
        aria-label={t.hide}
        title={t.hide}
        aria-describedby={`title-${id}`}
        onClick={onHide}
      >
        <EyeOff size={18} strokeWidth={1.6} />
      </ActionIcon>
    </li>
  );
}

export default function Conversations() {
  const t = useMessages(messages);
  const list = useList(listConversations, { limit: 10 });
  const [hiding, setHiding] = useState<string>();
  const hide = useAction(hideConversation, { onSuccess: () => setHiding(undefined) });
  const isPupil = useUser().roles.includes("pupil");
  // A conversation gets its title from the first message, and one that was opened and left has neither.
  const begun = { ...list, data: list.data?.filter(({ title }) => title) };
  if (!isPupil && begun.data?.length === 0 && !list.hasNextPage && !list.error) return null;
  return (
    <Section title={t.conversations}>
      <Loaded query={begun} empty={t.noConversations}>
        {(items) => (
          <ul className={classes.list}>
            {items.map((item) => (
              <Row key={item.id} conversation={item} onHide={() => setHiding(item.id)} />
            ))}
          </ul>
        )}
      </Loaded>
      <Confirm
        opened={hiding !== undefined}
        title={t.hideTitle}
        label={t.hide}
        action={hide}
        onConfirm={() => hiding && hide.mutate({ id: hiding })}
        onClose={() => setHiding(undefined)}
      >
        {t.hideConsequence}
      </Confirm>
    </Section>
  );
}
