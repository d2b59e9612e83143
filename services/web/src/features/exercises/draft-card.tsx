import { Badge, Button, Card, CloseButton, Group, Stack, Text, Title } from "@mantine/core";
import { useState } from "react";
import { DEFAULT_FULL_MARKS, type KeyedExercise, type Verification, verifyExercise } from "#contracts/classroom";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Failure } from "../../ui/states.tsx";
import { ExerciseFields } from "./exercise-fields.tsx";
import { messages } from "./messages.ts";
import { Points } from "./points.tsx";
import { Statement } from "./statement.tsx";

export interface Draft {
  key: number;
  exercise: KeyedExercise;
  verification?: Verification;
}

const COLOURS = { verified: "pine", proposed: "blue", refuted: "red", unchecked: "amber" };
/** All that a verification speaks for. */
const substanceOf = ({ points, fullMarks, rubric, ...substance }: KeyedExercise) => JSON.stringify(substance);

interface DraftProps {
  draft: Draft;
  number: number;
  grade?: number;
  onChange(change: (draft: Draft) => Draft): void;
  onRemove(): void;
}

export function DraftCard({ draft: { exercise, verification }, number, grade, onChange, onRemove }: DraftProps) {
  const t = useMessages(messages);
  const [isEditing, setEditing] = useState(exercise.statement === "");
  const verifying = useAction(verifyExercise, {
    refreshes: [],
    onSuccess: (found, asked) =>
      onChange((draft) => {
        if (draft.exercise !== asked.exercise) return draft;
        const key = found.status === "proposed" && { answer: found.answer };
        return { ...draft, exercise: { ...draft.exercise, ...key, points: found.points }, verification: found };
      }),
  });
  const edit = (edited: KeyedExercise) =>
    onChange((draft) => ({
      ...draft,
      exercise: edited,
      verification: substanceOf(edited) === substanceOf(exercise) ? draft.verification : undefined,
    }));
  function verify(checked: KeyedExercise) {
    if (checked !== exercise) edit(checked);
    verifying.mutate({ exercise: checked, grade });
  }
  const isBlank = exercise.statement.trim() === "";
  const { status = "unchecked", notes = [], answer } = verification ?? {};

  return (
    <Card component="section" aria-label={t.numbered(number)} padding="md">
      <Stack gap="xs">
        <Group gap="xs">
          <Title order={3}>{t.numbered(number)}</Title>
          {verification && <Badge color={COLOURS[status]}>{t.status[status]}</Badge>}
          <Group gap={4} ml="auto">
            {status === "unchecked" && (
              <Button
                variant="subtle"
                size="compact-md"
                disabled={isBlank}
                loading={verifying.isPending}
                onClick={() => verify(exercise)}
              >
                {t.verify}
              </Button>
            )}
            <Button
              variant="subtle"
              size="compact-md"
              disabled={isBlank}
              onClick={() => {
                if (isEditing && !verification) verify(exercise);
                setEditing(!isEditing);
              }}
            >
              {isEditing ? t.done : t.edit}
            </Button>
            <CloseButton aria-label={t.remove} onClick={onRemove} />
          </Group>
        </Group>
        <Statement exercise={exercise} />
        {isEditing ? (
          <ExerciseFields exercise={exercise} onChange={edit} />
        ) : (
          <Group gap="sm">
            {exercise.mode === "maths" && exercise.answer && (
              <Group gap="xs" c="pine.8" fw={600}>
                {t.answer}
                <Markdown>{exercise.answer}</Markdown>
              </Group>
            )}
            <Text size="sm" c="dimmed" ml="auto">
              {t.marks(exercise.fullMarks ?? DEFAULT_FULL_MARKS)}
            </Text>
            <Points ids={exercise.points} />
          </Group>
        )}
        {notes.map((note) => (
          <Text key={note} component="div" size="sm" c={status === "refuted" ? "red.8" : "amber.8"}>
            <Markdown>{note}</Markdown>
          </Text>
        ))}
        {status === "refuted" && answer && exercise.mode === "maths" && (
          <Button variant="light" mr="auto" onClick={() => verify({ ...exercise, answer })}>
            {t.useAnswer}
          </Button>
        )}
        <Failure error={verifying.error} />
      </Stack>
    </Card>
  );
}
