import { Badge, Button, Progress, Stack, Text } from "@mantine/core";
import { Plus } from "lucide-react";
import { Link } from "react-router";
import type { AssignmentState } from "#contracts/assignments";
import { useMessages } from "../../language/language.ts";
import { LinkCard } from "../../ui/link-card.tsx";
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
        const progress = (
          <>
            {toConfirm > 0 && <Badge color="amber">{t.toConfirm(toConfirm)}</Badge>}
            <Stack gap={4} w={140}>
              <Text size="sm">{t.handedInOf(handedIn, expected)}</Text>
              <Progress aria-label={t.handedIn} value={(100 * handedIn) / (expected || 1)} />
            </Stack>
          </>
        );
        return (
          <LinkCard key={id} to={`/assignments/${id}`} title={title} aside={progress}>
            <Text size="sm" c="dimmed">
              <ClassesAndDeadline {...item} />
            </Text>
          </LinkCard>
        );
      })}
    </Stack>
  );
}
