import { Badge, Button, Card, CloseButton, Group, Stack, Text } from "@mantine/core";
import { Link } from "react-router";
import { getPupilResults, type NotebookEntry, removeFromNotebook } from "#contracts/insight";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Empty, Failure } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { useOpenConversation } from "../chat/open-conversation.ts";
import { Problem } from "./activity.tsx";
import { messages } from "./messages.ts";

export function Notebook({ entries, isOwn }: { entries: NotebookEntry[]; isOwn: boolean }) {
  const t = useMessages(messages);
  const lesson = useOpenConversation();
  const removing = useAction(removeFromNotebook, { refreshes: [getPupilResults] });
  if (entries.length === 0) return <Empty>{t.noMistakes}</Empty>;
  return (
    <Stack gap="xs">
      <Failure error={lesson.error ?? removing.error} />
      {entries.map(({ problemId, exercise, conversationId, reason, error, at, corrected }) => (
        <Card key={problemId} padding="md">
          <Group>
            <Stack id={problemId} gap={4} flex="1 1 16rem" miw={0}>
              <Group gap="xs">
                <Badge color={corrected ? "pine" : "amber"}>{corrected ? t.corrected : t.reasons[reason]}</Badge>
                <Text size="sm" c="dimmed">
                  {error && `${error} · `}
                  <Time value={at} />
                </Text>
              </Group>
              <Problem exercise={exercise} />
            </Stack>
            {conversationId && (
              <Button component={Link} to={`/chat/${conversationId}`} variant="subtle" aria-describedby={problemId}>
                {t.seeLesson}
              </Button>
            )}
            {isOwn && exercise && (
              <Button
                variant="light"
                aria-describedby={problemId}
                disabled={lesson.isPending}
                onClick={() => lesson.mutate({ mode: exercise.mode, exerciseId: exercise.id, afresh: true })}
              >
                {t.tryAgain}
              </Button>
            )}
            {isOwn && (
              <CloseButton aria-label={t.remove} title={t.remove} onClick={() => removing.mutate({ id: problemId })} />
            )}
          </Group>
        </Card>
      ))}
    </Stack>
  );
}
