import { Badge, Group, Stack, Text } from "@mantine/core";
import type { Incident } from "#contracts/incidents";
import { useMessages } from "../../language/language.ts";
import { LinkCard } from "../../ui/link-card.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

export function Facts({ incident }: { incident: Incident }) {
  const t = useMessages(messages);
  const { level, concerns, pupil, createdAt, waitingFor, status } = incident;
  return (
    <Group gap="xs">
      <Badge variant="filled" color={level === "escalate" ? "red.9" : "gray.7"}>
        {t.level[level]}
      </Badge>
      <Text fw={600}>{concerns.map((concern) => t.concern[concern]).join(" · ")}</Text>
      <Text c="dimmed">
        {pupil.className && `${pupil.className} · `}
        <Time value={createdAt} /> · {waitingFor ? t.waitingFor(waitingFor) : t.status[status]}
      </Text>
    </Group>
  );
}

export function IncidentList({ items }: { items: Incident[] }) {
  const t = useMessages(messages);
  const isUrgent = ({ level, status }: Incident) => level === "escalate" && status === "open";
  return (
    <Stack gap="xs">
      {[...items.filter(isUrgent), ...items.filter((item) => !isUrgent(item))].map((incident) => (
        <LinkCard
          key={incident.id}
          to={`/incidents/${incident.id}`}
          title={incident.pupil.name ?? t.erased}
          isUrgent={isUrgent(incident)}
        >
          <Facts incident={incident} />
        </LinkCard>
      ))}
    </Stack>
  );
}
