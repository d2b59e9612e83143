import { Anchor, Button, Group, Paper, SimpleGrid, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import type { OutputOf } from "#contracts";
import { runCase } from "#contracts/cases";
import { getTriageItem, type Occurrence, setItemStatus } from "#contracts/quality";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Page, Section } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { CaseForm } from "./case-form.tsx";
import { ItemFacts } from "./item-facts.tsx";
import { messages } from "./messages.ts";
import { Outcome } from "./outcome.tsx";
import { TimelineButton } from "./timeline.tsx";

const WHERE_TO_MEND = { document: "/documents", prompt: "/prompts" };

export default function ItemPage() {
  const { id = "" } = useParams();
  return <Loaded query={useOperation(getTriageItem, { id })}>{(item) => <Item key={id} item={item} />}</Loaded>;
}

function Item({ item }: { item: OutputOf<typeof getTriageItem> }) {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const { id, cause, status } = item;
  const [isDirty, setDirty] = useState(false);
  const run = useAction(runCase);
  const close = useAction(setItemStatus, { onSuccess: (_, asked) => asked.status !== "open" && navigate("/quality") });
  const isSaved = item.case !== undefined && !isDirty;
  const otherStatus = status === "open" ? "dismissed" : "open";

  return (
    <Page
      title={`${t.queue} · ${t.status[status]}`}
      description={<ItemFacts item={item} />}
      actions={
        <Button variant="default" onClick={() => close.mutate({ id, status: otherStatus })}>
          {status === "open" ? t.dismiss : t.reopen}
        </Button>
      }
    >
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="xl">
        <Section title={t.occurrences}>
          <Text>
            {t.advice[cause]}{" "}
            {(cause === "document" || cause === "prompt") && (
              <Anchor component={Link} to={WHERE_TO_MEND[cause]} underline="always">
                {t.mend[cause]}
              </Anchor>
            )}
          </Text>
          {item.occurrences.map((occurrence) => (
            <Happened key={occurrence.messageId} {...occurrence} />
          ))}
        </Section>
        <Stack gap="xl">
          <Section title={t.theCase}>
            <Text c="dimmed">{t.caseAbout}</Text>
            <CaseForm id={id} start={item.case ?? item.script} onDirty={setDirty} />
          </Section>
          <Section title={t.verify}>
            <div role="status">
              {isSaved ? <Outcome outcome={item.case?.lastRun} /> : <Text c="dimmed">{t.unsaved}</Text>}
            </div>
            <Failure error={run.error ?? close.error} />
            <Group gap="xs">
              <Button variant="light" disabled={!isSaved} loading={run.isPending} onClick={() => run.mutate({ id })}>
                {t.run}
              </Button>
              <Button
                disabled={!isSaved || !item.case?.lastRun?.passed || status === "handled"}
                onClick={() => close.mutate({ id, status: "handled" })}
              >
                {t.handle}
              </Button>
            </Group>
          </Section>
        </Stack>
      </SimpleGrid>
    </Page>
  );
}

function Happened({ conversationId, messageId, question, reply, reason }: Occurrence) {
  const t = useMessages(messages);
  return (
    <Paper withBorder p="md">
      <Stack gap="xs">
        <Text fw={600} component="div">
          <Markdown literal>{question}</Markdown>
        </Text>
        <Markdown>{reply}</Markdown>
        {reason && <Text c="dimmed">{`${t.reason}: ${reason}`}</Text>}
        <Group gap={4}>
          <TimelineButton conversationId={conversationId} messageId={messageId} />
          <Button component={Link} to={`/chat/${conversationId}`} variant="subtle" size="sm">
            {t.conversation}
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}
