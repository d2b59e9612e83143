import { Button, Group, NativeSelect, Paper, Stack, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import type { OutputOf } from "#contracts";
import { addWebhook, listWebhooks, removeWebhook, type WebhookKind, webhookKind } from "#contracts/incidents";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { FormModal } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

export default function WebhooksPage() {
  const t = useMessages(messages);
  const query = useOperation(listWebhooks, {}, { refetchInterval: 3_000 });
  const [isAdding, setAdding] = useState(false);
  const origins = query.data?.allowedOrigins ?? [];
  const add = origins.length > 0 && <Button onClick={() => setAdding(true)}>{t.add}</Button>;
  return (
    <Page title={t.alerts} description={t.alertsDescription} actions={add}>
      <Loaded query={query} empty={origins.length > 0 ? t.noAlerts : t.noOrigins}>
        {({ items }) => items.map((webhook) => <Row key={webhook.id} webhook={webhook} />)}
      </Loaded>
      {isAdding && <NewWebhook origins={origins} onClose={() => setAdding(false)} />}
    </Page>
  );
}

function Row({ webhook }: { webhook: OutputOf<typeof listWebhooks>["items"][number] }) {
  const t = useMessages(messages);
  const { id, kind, origin, waiting, problem, deliveredAt } = webhook;
  const [isRemoving, setRemoving] = useState(false);
  const remove = useAction(removeWebhook);
  return (
    <Paper withBorder p="md">
      <Group justify="space-between">
        <Stack gap={0}>
          <Text fw={700}>{t.kind[kind]}</Text>
          <Text>{origin}</Text>
          {waiting > 0 && <Text c="red.9">{[t.undelivered(waiting), problem].filter(Boolean).join(" · ")}</Text>}
          {deliveredAt && (
            <Text c="dimmed">
              {t.delivered} <Time value={deliveredAt} />
            </Text>
          )}
        </Stack>
        <Button variant="default" onClick={() => setRemoving(true)}>
          {t.remove}
        </Button>
      </Group>
      <Confirm
        opened={isRemoving}
        title={t.kind[kind]}
        label={t.remove}
        danger
        action={remove}
        onConfirm={() => remove.mutate({ id })}
        onClose={() => setRemoving(false)}
      >
        {t.removeWarning}
      </Confirm>
    </Paper>
  );
}

function NewWebhook({ origins, onClose }: { origins: string[]; onClose(): void }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const [kind, setKind] = useState<WebhookKind>("wecom");
  const add = useAction(addWebhook, { onSuccess: onClose });
  return (
    <FormModal
      title={t.add}
      label={t.addAndTest}
      action={add}
      onClose={onClose}
      onSubmit={(field) =>
        add.mutate({ kind, language, url: field("url").trim(), secret: field("secret") || undefined })
      }
    >
      <NativeSelect
        label={t.sendTo}
        data={Object.entries(t.kind).map(([value, label]) => ({ value, label }))}
        value={kind}
        onChange={({ target }) => setKind(webhookKind.parse(target.value))}
      />
      <TextInput name="url" type="url" required label={t.address} description={t.allowed(origins.join(", "))} />
      {kind !== "wecom" && <TextInput name="secret" required minLength={8} autoComplete="off" label={t.secret} />}
    </FormModal>
  );
}
