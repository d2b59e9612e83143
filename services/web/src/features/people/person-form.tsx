import { Checkbox, Group, NativeSelect, TextInput } from "@mantine/core";
import { useState } from "react";
import { type OutputOf, type Role, role } from "#contracts";
import { createUser } from "#contracts/identity";
import { type getUser, listClasses, updateUser } from "#contracts/people";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { FormModal } from "../../ui/form.tsx";
import { messages } from "./messages.ts";
import { PeoplePicker, type Picked } from "./people-picker.tsx";
import type { Slip } from "./printouts.tsx";

type Existing = OutputOf<typeof getUser>;

/** The fields that adding and editing share, and how to read them. */
function useDetails(roles: Role[], person?: Existing) {
  const t = useMessages(messages);
  const [children, setChildren] = useState<Picked[]>(person?.children ?? []);
  const [classId, setClassId] = useState(person?.classId ?? "");
  const classes = useOperation(listClasses, {}).data?.items ?? [];
  const [isPupil, isGuardian] = [roles.includes("pupil"), roles.includes("guardian")];
  const fields = (
    <>
      <TextInput name="name" label={t.name} required data-autofocus defaultValue={person?.name} />
      <TextInput
        name="username"
        label={isPupil ? t.studentNumber : t.username}
        required
        autoComplete="off"
        defaultValue={person?.username}
      />
      {isPupil && (
        <>
          <NativeSelect
            label={t.class}
            data={["", ...classes.map(({ id, name }) => ({ value: id, label: name }))]}
            value={classId}
            onChange={(event) => setClassId(event.target.value)}
          />
          <TextInput
            name="age"
            type="number"
            min={3}
            max={120}
            label={t.age}
            description={t.ageHelp}
            defaultValue={person?.age}
          />
        </>
      )}
      {isGuardian && <PeoplePicker label={t.children} among="pupil" value={children} onChange={setChildren} />}
    </>
  );
  function read(field: (name: string) => string) {
    const age = Number(field("age")) || undefined;
    return {
      name: field("name"),
      username: field("username"),
      // An age is stored with its date, which saving the same one again would move.
      age: age === person?.age ? undefined : age,
      classId: (isPupil && classId) || undefined,
      childIds: isGuardian ? children.map(({ id }) => id) : [],
    };
  }
  return { fields, read };
}

export function NewPersonForm({
  onAdded,
  onClose,
  ...initial
}: {
  role: Role;
  onAdded(slip: Slip): void;
  onClose(): void;
}) {
  const t = useMessages(messages);
  const [chosen, setChosen] = useState(initial.role);
  const { fields, read } = useDetails([chosen]);
  const action = useAction(createUser, {
    onSuccess({ code = "" }, { name, username }) {
      onClose();
      onAdded({ name, username, code });
    },
  });
  return (
    <FormModal
      title={t.add}
      label={t.save}
      action={action}
      onSubmit={(field) => action.mutate({ ...read(field), role: chosen })}
      onClose={onClose}
    >
      <NativeSelect
        label={t.role}
        data={role.options.map((value) => ({ value, label: t.roleNames[value] }))}
        value={chosen}
        onChange={(event) => setChosen(role.parse(event.target.value))}
      />
      {fields}
    </FormModal>
  );
}

export function EditPersonForm({ person, onClose }: { person: Existing; onClose(): void }) {
  const t = useMessages(messages);
  const [roles, setRoles] = useState(person.roles);
  const { fields, read } = useDetails(roles, person);
  const action = useAction(updateUser, { onSuccess: onClose });
  function save(field: (name: string) => string) {
    const { classId = null, ...details } = read(field);
    action.mutate({ ...details, id: person.id, roles, classId });
  }
  return (
    <FormModal
      title={t.edit}
      label={t.save}
      disabled={roles.length === 0}
      action={action}
      onSubmit={save}
      onClose={onClose}
    >
      {fields}
      {!roles.includes("pupil") && (
        <Checkbox.Group label={t.role} value={roles} onChange={(values) => setRoles(role.array().parse(values))}>
          <Group mt="xs">
            {role.exclude(["pupil"]).options.map((value) => (
              <Checkbox key={value} value={value} label={t.roleNames[value]} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
    </FormModal>
  );
}
