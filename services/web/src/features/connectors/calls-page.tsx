import { Accordion, Group, NativeSelect, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { type AuditedCall, type CallStatus, callStatus, listToolCalls } from "#contracts/tools";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { messages as assistantMessages } from "../assistant/messages.ts";
import { StatusBadge } from "../assistant/status-badge.tsx";
import { messages } from "./messages.ts";
import { optionsOf } from "./parameter-fields.tsx";
import { Verbatim } from "./verbatim.tsx";

function Call({ call }: { call: AuditedCall }) {
  const t = useMessages(messages);
  const { id, title, userName, conversationId, status, durationMs, createdAt, input, output, traceId } = call;
  const facts = [userName, !conversationId && t.wasTest, durationMs !== undefined && `${durationMs} ms`];
  return (
    <Accordion.Item value={id}>
      <Accordion.Control>
        <Group component="span" gap="xs" pr="xs">
          <Text span fw={600} style={{ overflowWrap: "anywhere" }}>
            {title}
          </Text>
          <StatusBadge status={status} />
          <Text span size="sm" c="dimmed" ml="auto">
            {facts.filter(Boolean).join(" · ")} · <Time value={createdAt} />
          </Text>
        </Group>
      </Accordion.Control>
      <Accordion.Panel>
        <Stack gap="xs">
          <Verbatim label={t.input}>{input}</Verbatim>
          {output && <Verbatim label={t.output}>{output}</Verbatim>}
          {traceId && <Verbatim label={t.trace}>{traceId}</Verbatim>}
        </Stack>
      </Accordion.Panel>
    </Accordion.Item>
  );
}

export default function CallsPage() {
  const t = useMessages(messages);
  const statuses = useMessages(assistantMessages).status;
  const [status, setStatus] = useState<CallStatus>();
  const filter = (
    <NativeSelect
      aria-label={t.outcome}
      data={optionsOf({ "": t.anyStatus, ...statuses })}
      value={status ?? ""}
      onChange={({ target }) => setStatus(callStatus.safeParse(target.value).data)}
    />
  );
  return (
    <Page title={t.calls} description={t.callsHelp} actions={filter}>
      <Loaded query={useList(listToolCalls, { status })} empty={t.noCalls}>
        {(calls) => (
          <Accordion variant="contained">
            {calls.map((call) => (
              <Call key={call.id} call={call} />
            ))}
          </Accordion>
        )}
      </Loaded>
    </Page>
  );
}
