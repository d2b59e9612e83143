import { Button, Checkbox, Group, Stack, Text, Textarea, TextInput } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { getDirectory, setDirectory } from "#contracts/schools";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { FormModal } from "../../ui/form.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { messages } from "./messages.ts";

export function DirectorySettings() {
  const t = useMessages(messages);
  const [isEditing, editing] = useDisclosure();
  const action = useAction(setDirectory, { onSuccess: editing.close });
  const save = (field: (name: string) => string) =>
    action.mutate({
      directory: {
        url: field("url"),
        baseDn: field("baseDn"),
        bindDn: field("bindDn"),
        bindPassword: field("bindPassword"),
        usernameAttribute: field("usernameAttribute"),
        caCertificate: field("caCertificate"),
        unencrypted: field("unencrypted") === "on",
      },
    });
  return (
    <Loaded query={useOperation(getDirectory, {})}>
      {({ directory }) => (
        <Stack>
          <Text size="sm" c="dimmed">
            {t.directoryHelp}
          </Text>
          <Group gap="xs">
            <Button variant="default" onClick={editing.open}>
              {directory?.url ?? t.connectOne}
            </Button>
            {directory && (
              <Button variant="subtle" color="red" onClick={() => action.mutate({ directory: null })}>
                {t.disconnect}
              </Button>
            )}
          </Group>
          {isEditing ? (
            <FormModal title={t.directory} label={t.connect} action={action} onSubmit={save} onClose={editing.close}>
              <TextInput
                name="url"
                label={t.url}
                required
                placeholder="ldaps://ldap.school.example"
                defaultValue={directory?.url}
              />
              <TextInput name="baseDn" label={t.baseDn} required defaultValue={directory?.baseDn} />
              <TextInput name="bindDn" label={t.bindDn} required defaultValue={directory?.bindDn} />
              <TextInput
                name="bindPassword"
                type="password"
                autoComplete="new-password"
                label={t.bindPassword}
                required
              />
              <TextInput
                name="usernameAttribute"
                label={t.usernameAttribute}
                required
                defaultValue={directory?.usernameAttribute ?? "uid"}
              />
              <Textarea name="caCertificate" label={t.caCertificate} defaultValue={directory?.caCertificate} />
              <Checkbox name="unencrypted" label={t.unencrypted} defaultChecked={directory?.unencrypted} />
            </FormModal>
          ) : (
            <Failure error={action.error} />
          )}
        </Stack>
      )}
    </Loaded>
  );
}
