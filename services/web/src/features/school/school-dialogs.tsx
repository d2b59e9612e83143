import { Alert, Text, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { Api } from "#client";
import { createSchool } from "#contracts/identity";
import { resetAdmin, type School } from "#contracts/schools";
import { useMessages } from "../../language/language.ts";
import { FormModal } from "../../ui/form.tsx";
import { messages } from "./messages.ts";

type Field = (name: string) => string;

export function NewSchool({ api, onClose }: { api: Api; onClose(): void }) {
  const t = useMessages(messages);
  const action = useMutation({
    mutationFn: (field: Field) =>
      api.call(createSchool, {
        name: field("name"),
        slug: field("slug"),
        admin: { username: field("username"), password: field("password") },
      }),
    onSuccess: onClose,
  });
  return (
    <FormModal title={t.newSchool} label={t.save} action={action} onSubmit={action.mutate} onClose={onClose}>
      <TextInput name="name" label={t.name} required data-autofocus />
      <TextInput name="slug" label={t.slug} description={t.slugHelp} required pattern="[\w\-]+" />
      <TextInput name="username" label={t.adminUsername} required autoComplete="off" defaultValue="admin" />
      <TextInput
        name="password"
        label={t.adminPassword}
        required
        type="password"
        minLength={8}
        autoComplete="new-password"
      />
    </FormModal>
  );
}

export function AdminReset({ api, school, onClose }: { api: Api; school: School; onClose(): void }) {
  const t = useMessages(messages);
  const action = useMutation({
    mutationFn: (field: Field) => api.call(resetAdmin, { id: school.id, username: field("username") }),
  });
  return (
    <FormModal
      danger
      title={school.name}
      label={t.resetAdmin}
      action={action}
      onSubmit={action.mutate}
      onClose={onClose}
    >
      <TextInput name="username" label={t.adminUsername} description={t.resetHelp} required data-autofocus />
      {action.data && (
        <Alert title={t.oneTimeCode}>
          <Text ff="monospace" size="xl">
            {action.data.code}
          </Text>
        </Alert>
      )}
    </FormModal>
  );
}
