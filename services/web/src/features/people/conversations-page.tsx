import { Badge, Stack, Text } from "@mantine/core";
import { useParams } from "react-router";
import { listConversations } from "#contracts/conversation";
import { getUser } from "#contracts/people";
import { useList, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { LinkCard } from "../../ui/link-card.tsx";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

/** A page of its own, because titles are the pupil's words: opening it is a reading, and is logged. */
export default function ConversationsPage() {
  const t = useMessages(messages);
  const { id = "" } = useParams();
  const pupil = useOperation(getUser, { id });
  const list = useList(listConversations, { userId: id });
  return (
    <Page title={pupil.data?.name ?? t.conversations} description={t.readingIsLogged}>
      <Loaded query={{ ...list, data: list.data?.filter(({ title }) => title) }} empty={t.noConversations}>
        {(conversations) => (
          <Stack gap="xs">
            {conversations.map(({ id, title, hidden, updatedAt }) => (
              <LinkCard
                key={id}
                to={`/chat/${id}`}
                title={<Markdown literal>{title}</Markdown>}
                aside={hidden && <Badge color="gray">{t.hidden}</Badge>}
              >
                <Text size="sm" c="dimmed">
                  <Time value={updatedAt} />
                </Text>
              </LinkCard>
            ))}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
