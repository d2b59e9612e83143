import { Badge, Card, Group, Stack, Text } from "@mantine/core";
import { NotebookPen } from "lucide-react";
import { Link } from "react-router";
import type { Homework } from "#contracts/assignments";
import { useMessages } from "../../language/language.ts";
import { Tile } from "../../ui/tile.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

export function HomeworkState({ handedInAt, late, score, fullMarks }: Homework) {
  const t = useMessages(messages);
  if (score !== undefined) return <Badge size="lg">{t.outOf(score, fullMarks)}</Badge>;
  if (handedInAt)
    return (
      <Badge size="lg" color="blue">
        {late ? t.late : t.handedIn}
      </Badge>
    );
  return (
    <Badge size="lg" color={late ? "red" : "amber"}>
      {late ? t.overdue : t.toDo}
    </Badge>
  );
}

/** With `pupilId`, the links open that pupil's work and not the reader's own. */
export function HomeworkList({ items, pupilId }: { items: Homework[]; pupilId?: string }) {
  const t = useMessages(messages);
  return (
    <Stack gap="xs">
      {items.map((item) => (
        <Card
          key={item.id}
          component={Link}
          to={`/homework/${item.id}${pupilId ? `?pupil=${pupilId}` : ""}`}
          padding="md"
          c="inherit"
        >
          <Group wrap="nowrap">
            <Tile icon={NotebookPen} color={item.handedInAt ? "pine" : "amber"} />
            <Stack gap={0} flex={1} miw={0}>
              <Text fw={600} size="lg">
                {item.title}
              </Text>
              <Text size="sm" c="dimmed">
                {t.due} <Time value={item.dueAt} />
              </Text>
            </Stack>
            <HomeworkState {...item} />
          </Group>
        </Card>
      ))}
    </Stack>
  );
}
