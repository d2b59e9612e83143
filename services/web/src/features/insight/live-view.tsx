import { Badge, Card, Group, SimpleGrid, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { Link } from "react-router";
import { followLesson, type Seat } from "#contracts/insight";
import { useEvents } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Failure, Loading } from "../../ui/states.tsx";
import { Problem, STATE_COLOURS, Step } from "./activity.tsx";
import { messages } from "./messages.ts";

const STATES = Object.keys(STATE_COLOURS) as (keyof typeof STATE_COLOURS)[];

export function LiveView({ classId }: { classId: string }) {
  const t = useMessages(messages);
  const [pupils, setPupils] = useState<Seat[]>();
  const { error } = useEvents(followLesson, { id: classId }, ({ data }) => setPupils(data.pupils));
  const inState = (state: string) => pupils?.filter(({ activity }) => (activity?.state ?? "away") === state) ?? [];
  const counts = (
    <Group gap={6}>
      {STATES.filter((state) => inState(state).length > 0).map((state) => (
        <Badge key={state} size="lg" color={STATE_COLOURS[state]}>
          {t.states[state]} {inState(state).length}
        </Badge>
      ))}
    </Group>
  );
  const away = inState("away").map(({ name }) => name);
  return (
    <Section title={t.live} actions={counts}>
      <Failure error={error} />
      {!pupils && !error && <Loading />}
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3, xl: 4 }} spacing="xs">
        {STATES.flatMap(inState).map(
          ({ id, name, activity }) =>
            activity && (
              <Card
                key={id}
                component={Link}
                to={`/chat/${activity.conversationId}`}
                padding="sm"
                c="inherit"
                bg={activity.state === "stuck" ? "red.0" : undefined}
              >
                <Stack gap={4} fz="sm">
                  <Group justify="space-between">
                    <Text fw={600}>{name}</Text>
                    <Badge color={STATE_COLOURS[activity.state]}>{t.states[activity.state]}</Badge>
                  </Group>
                  <Problem exercise={activity.exercise} lines={1} />
                  <Step {...activity} />
                </Stack>
              </Card>
            ),
        )}
      </SimpleGrid>
      {away.length > 0 && (
        <Text size="sm" c="dimmed">
          <b>{t.states.away}</b> {away.join(" · ")}
        </Text>
      )}
    </Section>
  );
}
