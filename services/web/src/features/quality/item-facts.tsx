import { Badge, Group, Text } from "@mantine/core";
import type { TriageItem } from "#contracts/quality";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Time } from "../../ui/time.tsx";
import { useMode } from "../chat/extension.ts";
import { messages } from "./messages.ts";

export function ItemFacts({ item: { cause, mode, count, signals, lastAt } }: { item: TriageItem }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const facts = [useMode(mode)?.label[language] ?? mode, t.times(count), ...signals.map((signal) => t.signal[signal])];
  return (
    <Group gap="xs">
      <Badge variant="filled" color="gray.7" tt="none">
        {t.cause[cause]}
      </Badge>
      <Text c="dimmed">
        {facts.join(" · ")} · <Time value={lastAt} />
      </Text>
    </Group>
  );
}
