import { Badge, Card, Group, Stack, Text } from "@mantine/core";
import { groupBy, sumBy } from "es-toolkit";
import { type Erasure, listErasures } from "#contracts/privacy";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

function Report({ erasure: { requestedAt, status, waitingFor, counts } }: { erasure: Erasure }) {
  const t = useMessages(messages);
  const byKind = groupBy(
    counts.filter(({ count }) => count > 0),
    ({ kind }) => t.kinds[kind] ?? t.otherRecords,
  );
  return (
    <Card component={Stack} gap={6}>
      <Group gap="sm">
        <Badge color={status === "done" ? "pine" : "amber"}>{t[status]}</Badge>
        <Time value={requestedAt} />
      </Group>
      <Text size="sm">
        {Object.entries(byKind)
          .map(([name, rows]) => `${name} ${sumBy(rows, ({ count }) => count)}`)
          .join(" · ")}
      </Text>
      {status === "pending" && (
        <Text size="sm" c="dimmed">
          {t.waitingFor(waitingFor)}
        </Text>
      )}
    </Card>
  );
}

export function Erasures({ empty }: { empty: string | null }) {
  return (
    <Loaded query={useList(listErasures, {}, { refetchInterval: 15_000 })} empty={empty}>
      {(erasures) => (
        <Stack gap="sm">
          {erasures.map((erasure) => (
            <Report key={erasure.id} erasure={erasure} />
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
