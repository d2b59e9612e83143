import { Badge, Card, Group, Progress, SimpleGrid, Stack, Text } from "@mantine/core";
import { sumBy } from "es-toolkit";
import { Server } from "lucide-react";
import type { PoolStatus, Priority, ReplicaStatus } from "#contracts/inference";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Empty } from "../../ui/states.tsx";
import { percent, whole } from "./figures.ts";
import { messages } from "./messages.ts";

const COLOURS = { starting: "blue", ready: "pine", doubted: "amber", out: "red" };

export function Meter({ label, figure, share }: { label: string; figure: string; share: number }) {
  return (
    <Stack gap={4}>
      <Group justify="space-between">
        <Text size="sm">{label}</Text>
        <Text size="sm" fw={600}>
          {figure}
        </Text>
      </Group>
      <Progress value={100 * Math.min(share, 1)} aria-label={label} />
    </Stack>
  );
}

function ReplicaCard({ replica }: { replica: ReplicaStatus }) {
  const t = useMessages(messages);
  const { url, state, problem, model, contextTokens, thinks, running, slots, cacheHitRate } = replica;
  const facts = [model, contextTokens && t.context(whole(contextTokens)), thinks && t.thinks];
  return (
    <Card>
      <Stack gap="xs">
        <Group justify="space-between" gap="xs">
          <Text fw={600} truncate>
            {new URL(url).host}
          </Text>
          <Badge color={COLOURS[state]}>{t.states[state]}</Badge>
        </Group>
        <Text size="sm" c={problem ? "red.9" : "dimmed"} style={{ overflowWrap: "anywhere" }}>
          {problem ?? facts.filter(Boolean).join(" · ")}
        </Text>
        <Meter label={t.slots} figure={`${running} / ${slots}`} share={running / slots} />
        <Meter
          label={t.cacheHits}
          figure={cacheHitRate === null ? "–" : percent(cacheHitRate)}
          share={cacheHitRate ?? 0}
        />
      </Stack>
    </Card>
  );
}

export function Pool({ pool: { name, replicas, schools } }: { pool: PoolStatus }) {
  const t = useMessages(messages);
  const waiting = (priority: Priority) => sumBy(schools, (school) => school.waiting[priority]);
  const queue = <Text c="dimmed">{t.waitingBy(waiting("safety"), waiting("live"), waiting("background"))}</Text>;
  return (
    <Section title={t.pools[name]} actions={queue}>
      {replicas.length === 0 && <Empty icon={Server}>{t.noReplicas}</Empty>}
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }}>
        {replicas.map((replica) => (
          <ReplicaCard key={replica.url} replica={replica} />
        ))}
      </SimpleGrid>
    </Section>
  );
}
