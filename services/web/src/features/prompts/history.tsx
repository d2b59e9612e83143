import { Badge, Button, Group, Text } from "@mantine/core";
import type { OutputOf } from "#contracts";
import { type getPrompt, type PromptKey, publishPrompt } from "#contracts/prompts";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

interface HistoryProps extends OutputOf<typeof getPrompt> {
  prompt: PromptKey;
  onLoad(source: string): void;
}

export function History({ prompt, shipped, versions, publishedId, onLoad }: HistoryProps) {
  const t = useMessages(messages);
  const publish = useAction(publishPrompt);
  const rows = [...versions, { id: undefined, number: 0, source: shipped, createdAt: undefined }];
  const numberInForce = versions.find(({ id }) => id === publishedId)?.number ?? 0;
  return (
    <Section title={t.history}>
      <Failure error={publish.error} />
      {rows.map(({ id, number, source, createdAt }) => (
        <Group key={number} gap="xs">
          <Text fw={600}>{id ? t.version(number) : t.shipped}</Text>
          {createdAt && (
            <Text c="dimmed">
              <Time value={createdAt} />
            </Text>
          )}
          {id === publishedId && (
            <Badge variant="filled" tt="none">
              {t.inForce}
            </Badge>
          )}
          <Button variant="subtle" size="sm" ml="auto" onClick={() => onLoad(source)}>
            {t.edit}
          </Button>
          {/* Only back: a later version is published beside its comparison. */}
          {publishedId && number < numberInForce && (
            <Button variant="default" size="sm" onClick={() => publish.mutate({ ...prompt, versionId: id ?? null })}>
              {t.restore}
            </Button>
          )}
        </Group>
      ))}
    </Section>
  );
}
