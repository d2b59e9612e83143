import { Anchor, Button, Group, Paper, Text, Textarea, Timeline } from "@mantine/core";
import { useState } from "react";
import { Link, useParams } from "react-router";
import type { OutputOf } from "#contracts";
import {
  acknowledgeIncident,
  closeIncident,
  decideGuardianNotice,
  getIncident,
  noteIncident,
} from "#contracts/incidents";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page, Section } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { Facts } from "./incident-list.tsx";
import { messages } from "./messages.ts";

type Props = { incident: OutputOf<typeof getIncident> };
const AS_TYPED = { whiteSpace: "pre-wrap", overflowWrap: "anywhere" } as const;

export default function IncidentPage() {
  const { id = "" } = useParams();
  return <Loaded query={useOperation(getIncident, { id })}>{(incident) => <Details incident={incident} />}</Loaded>;
}

function Details({ incident }: Props) {
  const t = useMessages(messages);
  const { id, status, words, conversationId } = incident;
  const acknowledge = useAction(acknowledgeIncident);
  const takeOn = status === "open" && (
    <Button loading={acknowledge.isPending} onClick={() => acknowledge.mutate({ id })}>
      {t.acknowledge}
    </Button>
  );
  const readOn = conversationId && words.length > 0 && (
    <Anchor component={Link} to={`/chat/${conversationId}`}>
      {t.conversation}
    </Anchor>
  );
  return (
    <Page title={incident.pupil.name ?? t.erased} description={<Facts incident={incident} />} actions={takeOn}>
      <Failure error={acknowledge.error} />
      <Section title={t.words} actions={readOn}>
        <Paper withBorder p="md" style={AS_TYPED}>
          {words.join("\n\n") || t.noWords}
        </Paper>
      </Section>
      <Guardians incident={incident} />
      <History incident={incident} />
    </Page>
  );
}

function Guardians({ incident: { id, guardianNotice, isLead } }: Props) {
  const t = useMessages(messages);
  const decide = useAction(decideGuardianNotice);
  const choice = (show: boolean, label: string) => (
    <Button variant="default" loading={decide.isPending} onClick={() => decide.mutate({ id, show })}>
      {label}
    </Button>
  );
  return (
    <Section title={t.guardians}>
      <Text>{t.guardian[guardianNotice]}</Text>
      <Failure error={decide.error} />
      {isLead && (
        <Group>
          {guardianNotice !== "withheld" && choice(false, t.withhold)}
          {guardianNotice !== "shown" && choice(true, t.tell)}
        </Group>
      )}
    </Section>
  );
}

function History({ incident: { id, status, history } }: Props) {
  const t = useMessages(messages);
  const [note, setNote] = useState("");
  const add = useAction(noteIncident, { onSuccess: () => setNote("") });
  const close = useAction(closeIncident, { onSuccess: () => setNote("") });
  const disabled = !note.trim() || add.isPending || close.isPending;
  return (
    <Section title={t.history}>
      <Timeline active={history.length} bulletSize={14} lineWidth={2}>
        {history.map((entry) => (
          <Timeline.Item key={entry.at + entry.action} title={t.action[entry.action]}>
            <Text size="sm" c="dimmed">
              <Time value={entry.at} /> {entry.by}
            </Text>
            <Text style={AS_TYPED}>{entry.note}</Text>
          </Timeline.Item>
        ))}
      </Timeline>
      <Textarea
        label={t.note}
        rows={3}
        maxLength={4_000}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <Failure error={add.error ?? close.error} />
      <Group justify="flex-end">
        <Button variant="default" disabled={disabled} onClick={() => add.mutate({ id, note })}>
          {t.addNote}
        </Button>
        {status !== "closed" && (
          <Button disabled={disabled} onClick={() => close.mutate({ id, note })}>
            {t.close}
          </Button>
        )}
      </Group>
    </Section>
  );
}
