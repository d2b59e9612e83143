import { Anchor, Badge, Button, Card, Group, Progress, Stack, Text } from "@mantine/core";
import { Plus } from "lucide-react";
import { Link } from "react-router";
import type { AssignmentState } from "#contracts/assignments";
import { useMessages } from "../../language/language.ts";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

export function SetWork() {
  return (
    <Button component={Link} to="/exercises/new" leftSection={<Plus size={16} />}>
      {useMessages(messages).setWork}
    </Button>
  );
}

export function ClassesAndDeadline({ classes, dueAt }: AssignmentState) {
  return (
    <>
      {classes.map(({ name }) => name).join(" · ")} · {useMessages(messages).due} <Time value={dueAt} />
    </>
  );
}

export function AssignmentList({ items }: { items: AssignmentState[] }) {
  const t = useMessages(messages);
  return (
    <Stack gap="xs">
      {items.map((item) => {
        const { id, title, handedIn, missing, toConfirm } = item;
        const expected = handedIn + missing.length;
        return (
          <Card key={id} padding="md">
            <Group>
              <Stack gap={2} flex="1 1 14rem">
                <Anchor component={Link} to={`/assignments/${id}`} fw={600}>
                  {title}
                </Anchor>
                <Text size="sm" c="dimmed">
                  <ClassesAndDeadline {...item} />
                </Text>
              </Stack>
              {toConfirm > 0 && <Badge color="amber">{t.toConfirm(toConfirm)}</Badge>}
              <Stack gap={4} w={140}>
                <Text size="sm">{t.handedInOf(handedIn, expected)}</Text>
                <Progress aria-label={t.handedIn} value={(100 * handedIn) / (expected || 1)} />
              </Stack>
            </Group>
          </Card>
        );
      })}
    </Stack>
  );
}
