import { Group, MultiSelect, NativeSelect, NumberInput, Stack, Textarea, TextInput } from "@mantine/core";
import { DEFAULT_FULL_MARKS, type KeyedExercise } from "#contracts/classroom";
import { codeLanguage } from "#contracts/code";
import { useMessages } from "../../language/language.ts";
import { FigureField } from "./figure-field.tsx";
import { messages } from "./messages.ts";
import { usePointOptions } from "./points.tsx";
import { TestsField } from "./tests-field.tsx";

export interface EditingProps {
  exercise: KeyedExercise;
  onChange(exercise: KeyedExercise): void;
}

export function ExerciseFields({ exercise, onChange }: EditingProps) {
  const t = useMessages(messages);
  const pointOptions = usePointOptions(exercise.mode);
  const optional = (field: "solution" | "rubric", label: string) => (
    <Textarea
      autosize
      maxRows={12}
      label={label}
      value={exercise[field] ?? ""}
      onChange={({ target }) => onChange({ ...exercise, [field]: target.value || undefined })}
    />
  );
  return (
    <Stack gap="sm">
      <Textarea
        required
        autosize
        minRows={2}
        label={t.statement}
        value={exercise.statement}
        onChange={({ target }) => onChange({ ...exercise, statement: target.value })}
      />
      {exercise.mode === "maths" ? (
        <>
          <TextInput
            label={t.answer}
            description={t.answerHint}
            value={exercise.answer ?? ""}
            onChange={({ target }) => onChange({ ...exercise, answer: target.value || undefined })}
          />
          <FigureField figure={exercise.figure} onChange={(figure) => onChange({ ...exercise, figure })} />
        </>
      ) : (
        <>
          <NativeSelect
            label={t.language}
            data={codeLanguage.options}
            value={exercise.language}
            onChange={({ target }) => onChange({ ...exercise, language: codeLanguage.parse(target.value) })}
          />
          <TestsField tests={exercise.tests} onChange={(tests) => onChange({ ...exercise, tests })} />
        </>
      )}
      <Group align="flex-start">
        <MultiSelect
          flex="1 1 14rem"
          searchable
          maxValues={5}
          label={t.point}
          data={pointOptions}
          value={exercise.points ?? []}
          onChange={(points) => onChange({ ...exercise, points })}
        />
        <NumberInput
          w={90}
          hideControls
          min={0.5}
          max={100}
          label={t.fullMarks}
          defaultValue={exercise.fullMarks ?? DEFAULT_FULL_MARKS}
          onChange={(marks) => onChange({ ...exercise, fullMarks: Number(marks) || undefined })}
        />
      </Group>
      {optional("solution", exercise.mode === "code" ? t.reference : t.solution)}
      {optional("rubric", t.rubric)}
    </Stack>
  );
}
