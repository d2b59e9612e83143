import { Group, MultiSelect, NativeSelect, TextInput } from "@mantine/core";
import { useNavigate } from "react-router";
import { type Assignment, assignment, createAssignment } from "#contracts/assignments";
import { listClasses } from "#contracts/people";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { FormModal } from "../../ui/form.tsx";
import { Loaded } from "../../ui/states.tsx";
import { messages } from "./messages.ts";

const EVENING = 20;

/** As a `datetime-local` input wants it. */
const localTime = (date: Date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

function tomorrowEvening() {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() + 1, EVENING);
}

export const termsFrom = (field: (name: string) => string) => ({
  title: field("title"),
  dueAt: new Date(field("dueAt")).toISOString(),
  help: assignment.shape.help.parse(field("help")),
  classIds: field("classIds").split(",").filter(Boolean),
});
export type Terms = ReturnType<typeof termsFrom>;

export function TermsFields({ terms = {} }: { terms?: Partial<Assignment> }) {
  const t = useMessages(messages);
  const dueAt = localTime(terms.dueAt ? new Date(terms.dueAt) : tomorrowEvening());
  return (
    <>
      <Group>
        <TextInput required flex="2 1 14rem" name="title" label={t.name} maxLength={100} defaultValue={terms.title} />
        <TextInput required flex="1 1 12rem" name="dueAt" type="datetime-local" label={t.dueAt} defaultValue={dueAt} />
      </Group>
      <NativeSelect
        name="help"
        label={t.help}
        defaultValue={terms.help}
        data={Object.entries(t.helps).map(([value, label]) => ({ value, label }))}
      />
    </>
  );
}

export function ClassesField({ classId }: { classId?: string }) {
  const t = useMessages(messages);
  return (
    <Loaded query={useOperation(listClasses, {})} empty={t.noClasses}>
      {({ items }) => (
        <MultiSelect
          required
          searchable
          name="classIds"
          label={t.classes}
          data={items.map(({ id, name }) => ({ value: id, label: name }))}
          defaultValue={items.filter(({ id }) => items.length === 1 || id === classId).map(({ id }) => id)}
        />
      )}
    </Loaded>
  );
}

interface AssignProps {
  exerciseIds: string[];
  classId?: string;
  title?: string;
  onClose(): void;
}

export function AssignModal({ exerciseIds, classId, title, onClose }: AssignProps) {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const assigning = useAction(createAssignment, { onSuccess: ({ id }) => navigate(`/assignments/${id}`) });
  return (
    <FormModal
      size="lg"
      title={t.setWork}
      label={t.assign}
      action={assigning}
      onClose={onClose}
      onSubmit={(field) => assigning.mutate({ ...termsFrom(field), exerciseIds })}
    >
      <TermsFields terms={{ title }} />
      <ClassesField classId={classId} />
    </FormModal>
  );
}
