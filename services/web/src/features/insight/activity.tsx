import { Badge, Button, Card, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Activity, Brief } from "#contracts/insight";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

/** Most pressing first. */
export const STATE_COLOURS = { stuck: "red", working: "blue", idle: "amber", solved: "pine", away: "gray" };

export function Problem({ exercise, lines }: { exercise?: Brief; lines?: number }) {
  const t = useMessages(messages);
  return (
    <Text component="div" fz="inherit" lineClamp={lines}>
      {exercise ? <Markdown>{exercise.statement}</Markdown> : t.ownProblem}
    </Text>
  );
}

/** The step that a pupil is on, and what went wrong there. */
export function Step({ part, line, error, hints, frustrated, at }: Activity) {
  const t = useMessages(messages);
  const facts = [
    part && t.part(part),
    line && t.line(line),
    error,
    hints > 0 && t.hints(hints),
    frustrated && t.frustrated,
  ];
  return (
    <Text size="sm" c="dimmed">
      {facts.flatMap((fact) => (fact ? `${fact} · ` : []))}
      <Time value={at} />
    </Text>
  );
}

export function ActivityRow({ activity, who, action }: { activity: Activity; who?: ReactNode; action?: ReactNode }) {
  const t = useMessages(messages);
  return (
    <Card padding="md">
      <Group>
        <Stack gap={4} flex="1 1 16rem" miw={0}>
          <Group gap="xs">
            {who}
            <Badge color={STATE_COLOURS[activity.state]}>{t.states[activity.state]}</Badge>
          </Group>
          <Problem exercise={activity.exercise} lines={2} />
          <Step {...activity} />
        </Stack>
        <Button component={Link} to={`/chat/${activity.conversationId}`} variant="light">
          {t.seeLesson}
        </Button>
        {action}
      </Group>
    </Card>
  );
}
