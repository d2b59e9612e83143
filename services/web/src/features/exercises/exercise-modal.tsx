import { Alert, Button, Modal, MultiSelect, NativeSelect, Text } from "@mantine/core";
import { useState } from "react";
import type { OutputOf } from "#contracts";
import { listExercises, openExercise, retireExercise, updateExercise } from "#contracts/classroom";
import { listClasses } from "#contracts/people";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Form } from "../../ui/form.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { type EditingProps, ExerciseFields } from "./exercise-fields.tsx";
import { messages } from "./messages.ts";
import { ExerciseFigure } from "./statement.tsx";

function AudienceField({ exercise, onChange }: EditingProps) {
  const t = useMessages(messages);
  const classes = useOperation(listClasses, {}).data?.items ?? [];
  const { classIds } = exercise;
  const [audience, setAudience] = useState(!classIds ? "school" : classIds.length > 0 ? "classes" : "assigned");
  return (
    <>
      <NativeSelect
        label={t.openTo}
        data={Object.entries(t.audience).map(([value, label]) => ({ value, label }))}
        value={audience}
        onChange={({ target: { value } }) => {
          setAudience(value);
          onChange({ ...exercise, classIds: value === "school" ? undefined : [] });
        }}
      />
      {audience === "classes" && (
        <MultiSelect
          label={t.classes}
          data={classes.map(({ id, name }) => ({ value: id, label: name }))}
          value={classIds}
          onChange={(chosen) => onChange({ ...exercise, classIds: chosen })}
        />
      )}
    </>
  );
}

interface ModalProps {
  id: string;
  onClose(): void;
}

function Editor({ id, onClose, opened }: ModalProps & { opened: OutputOf<typeof openExercise> }) {
  const t = useMessages(messages);
  const [exercise, setExercise] = useState(opened.exercise);
  const saving = useAction(updateExercise, { onSuccess: onClose });
  const retiring = useAction(retireExercise, { onSuccess: onClose, refreshes: [listExercises] });
  const retire = (
    <Button variant="subtle" color="red" loading={retiring.isPending} onClick={() => retiring.mutate({ id })}>
      {t.retire}
    </Button>
  );
  return (
    <Form
      label={t.save}
      action={saving}
      disabled={!opened.mayChange}
      note={opened.mayChange && retire}
      onSubmit={() => saving.mutate({ id, exercise })}
    >
      {!opened.mayChange && <Alert color="gray">{t.notYours}</Alert>}
      {exercise.mode === "maths" && <ExerciseFigure figure={exercise.figure} />}
      <ExerciseFields exercise={exercise} onChange={setExercise} />
      <AudienceField exercise={exercise} onChange={setExercise} />
      <Failure error={retiring.error} />
    </Form>
  );
}

export function ExerciseModal({ id, onClose }: ModalProps) {
  const t = useMessages(messages);
  const opening = useOperation(openExercise, { id }, { staleTime: 0 });
  // The form keeps its first value, which must not be a stale copy from an earlier opening.
  const fresh = opening.isFetchedAfterMount ? opening : { ...opening, data: undefined };
  return (
    <Modal opened size="xl" title={<Text fw={700}>{t.statement}</Text>} onClose={onClose}>
      <Loaded query={fresh}>{(opened) => <Editor {...{ id, onClose, opened }} />}</Loaded>
    </Modal>
  );
}
