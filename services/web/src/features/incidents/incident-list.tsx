import { Anchor, Badge, Group, Paper, Stack, Text } from "@mantine/core";
import { Link } from "react-router";
import type { Incident } from "#contracts/incidents";
import { useMessages } from "../../language/language.ts";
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
    <Stack gap="sm">
      {[...items.filter(isUrgent), ...items.filter((item) => !isUrgent(item))].map((incident) => (
        <Paper key={incident.id} withBorder p="md" bg={isUrgent(incident) ? "red.0" : undefined}>
          <Anchor component={Link} to={`/incidents/${incident.id}`} fw={700} size="lg" c="inherit" underline="always">
            {incident.pupil.name ?? t.erased}
          </Anchor>
          <Facts incident={incident} />
        </Paper>
      ))}
    </Stack>
  );
}
