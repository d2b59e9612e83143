import { ActionIcon, Button, Group } from "@mantine/core";
import { BookmarkCheck, BookmarkPlus } from "lucide-react";
import { Link } from "react-router";
import { getPupilResults, parkExercise } from "#contracts/insight";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useChat } from "../chat/extension.ts";
import { messages } from "./messages.ts";

/** Followed by an exercise's id, it keeps the assignment from which the lesson was opened. */
export const CAME_FROM_HOMEWORK = "qifa.homework.";

export default function LessonActions() {
  const t = useMessages(messages);
  const { exercise, isOwn } = useChat();
  const parking = useAction(parkExercise, { refreshes: [getPupilResults] });
  if (!exercise || !isOwn) return null;
  const assignmentId = sessionStorage.getItem(CAME_FROM_HOMEWORK + exercise.id);
  const [label, Icon] = parking.isSuccess ? [t.parked, BookmarkCheck] : [t.park, BookmarkPlus];
  return (
    <Group gap={4} wrap="nowrap">
      <ActionIcon
        size={44}
        radius="xl"
        variant="subtle"
        color={parking.isError ? "red" : undefined}
        aria-label={label}
        title={label}
        onClick={() => parking.mutate({ id: exercise.id })}
      >
        <Icon size={20} />
      </ActionIcon>
      {assignmentId && (
        <Button component={Link} to={`/homework/${assignmentId}`} variant="light" size="compact-md">
          {t.backToHomework}
        </Button>
      )}
    </Group>
  );
}
