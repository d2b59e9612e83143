import { Button, TextInput } from "@mantine/core";
import { useState } from "react";
import { useNavigate } from "react-router";
import { createClass, deleteClass, type SchoolClass, updateClass } from "#contracts/people";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { FormModal } from "../../ui/form.tsx";
import { Failure } from "../../ui/states.tsx";
import { PeoplePicker } from "../people/people-picker.tsx";
import { messages } from "./messages.ts";

export function ClassForm({
  existing,
  onClose,
}: {
  existing?: SchoolClass & { teacherNames: string[] };
  onClose(): void;
}) {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const [name, setName] = useState(existing?.name ?? "");
  const [teachers, setTeachers] = useState(
    existing?.teacherIds.map((id, at) => ({ id, name: existing.teacherNames[at] ?? "" })) ?? [],
  );
  const create = useAction(createClass, { onSuccess: onClose });
  const update = useAction(updateClass, { onSuccess: onClose });
  const remove = useAction(deleteClass, { onSuccess: () => navigate("/school/classes") });
  const fields = { name, teacherIds: teachers.map(({ id }) => id) };
  return (
    <FormModal
      title={existing ? t.editClass : t.newClass}
      label={t.save}
      action={existing ? update : create}
      onSubmit={() => (existing ? update.mutate({ id: existing.id, ...fields }) : create.mutate(fields))}
      onClose={onClose}
    >
      <TextInput
        label={t.className}
        required
        data-autofocus
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <PeoplePicker label={t.teachers} among="teacher" value={teachers} onChange={setTeachers} />
      {existing?.pupilIds.length === 0 && (
        <Button variant="subtle" color="red" onClick={() => remove.mutate({ id: existing.id })}>
          {t.deleteClass}
        </Button>
      )}
      <Failure error={remove.error} />
    </FormModal>
  );
}
