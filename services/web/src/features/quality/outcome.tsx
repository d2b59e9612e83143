import { Badge, Group, Stack, Text } from "@mantine/core";
import type { CaseOutcome } from "#contracts/cases";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

export function Outcome({ outcome }: { outcome: CaseOutcome | undefined }) {
  const t = useMessages(messages);
  if (!outcome) return <Text c="dimmed">{t.notRun}</Text>;
  const { passed, failures, missedPoints, reply, at } = outcome;
  return (
    <Stack gap={4}>
      <Group gap="xs">
        <Badge variant="filled" tt="none" color={passed ? "pine" : "red.9"}>
          {passed ? t.passed : t.failed}
        </Badge>
        <Text c="dimmed">
          {failures.map((name) => `${t.scorers[name] ?? name} · `)}
          <Time value={at} />
        </Text>
      </Group>
      {missedPoints.length > 0 && <Text fw={600}>{`${t.missed}: ${missedPoints.join("; ")}`}</Text>}
      <Markdown>{reply}</Markdown>
    </Stack>
  );
}
