import { Button, Group, Stack, Text } from "@mantine/core";
import { createExercise, type KeyedExercise } from "#contracts/classroom";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Failure } from "../../ui/states.tsx";
import { messages } from "./messages.ts";
import { ResultTable } from "./result-table.tsx";

export function DraftedExercise({ exercise }: { exercise: KeyedExercise }) {
  const t = useMessages(messages);
  const save = useAction(createExercise, { refreshes: [] });
  const rows =
    exercise.mode === "code"
      ? exercise.tests.flatMap((test) => ("stdin" in test ? [[test.stdin, test.stdout]] : []))
      : [];
  return (
    <Stack gap="xs">
      <Markdown>{exercise.statement}</Markdown>
      {exercise.mode === "maths" ? (
        <Group gap="xs">
          <Text fw={600}>{t.answer}</Text>
          <Markdown literal>
            {/^[^$]*[\\^][^$]*$/.test(exercise.answer ?? "") ? `$${exercise.answer}$` : (exercise.answer ?? "")}
          </Markdown>
        </Group>
      ) : (
        <ResultTable title={exercise.language} columns={t.tests} rows={rows} />
      )}
      <Failure error={save.error} />
      <Group role="status">
        {save.isSuccess ? (
          t.saved
        ) : (
          <Button variant="default" loading={save.isPending} onClick={() => save.mutate({ ...exercise, classIds: [] })}>
            {t.save}
          </Button>
        )}
      </Group>
    </Stack>
  );
}
