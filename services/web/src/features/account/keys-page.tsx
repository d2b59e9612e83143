import { Alert, Button, Card, Code, Group, NativeSelect, Stack, Text, TextInput } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useState } from "react";
import { createKey, listKeys, revokeKey } from "#contracts/identity";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { FormModal } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { useIsAdmin } from "../people/roles.ts";
import { messages } from "./messages.ts";

export default function KeysPage() {
  const t = useMessages(messages);
  const isAdmin = useIsAdmin();
  const [isAdding, adding] = useDisclosure();
  const [revoking, setRevoking] = useState<string>();
  const create = useAction(createKey, { onSuccess: adding.close });
  const revoke = useAction(revokeKey, { onSuccess: () => setRevoking(undefined) });
  const make = (field: (name: string) => string) =>
    create.mutate({ name: field("name"), kind: field("kind") === "inference" ? "inference" : "personal" });
  return (
    <Page title={t.keys} description={t.keysHelp} actions={<Button onClick={adding.open}>{t.newKey}</Button>}>
      {create.data && (
        <Alert title={t.copyNow}>
          <Code fz="md" style={{ userSelect: "all", overflowWrap: "anywhere" }}>
            {create.data.token}
          </Code>
        </Alert>
      )}
      <Loaded query={useOperation(listKeys, {})} empty={t.noKeys}>
        {({ items }) => (
          <Stack gap="sm">
            {items.map(({ id, name, kind, createdAt }) => (
              <Card key={id}>
                <Group justify="space-between">
                  <div>
                    <Text fw={600}>{name}</Text>
                    <Text size="sm" c="dimmed">
                      {t.kinds[kind]} · <Time value={createdAt} />
                    </Text>
                  </div>
                  <Button variant="subtle" color="red" onClick={() => setRevoking(id)}>
                    {t.revoke}
                  </Button>
                </Group>
              </Card>
            ))}
          </Stack>
        )}
      </Loaded>
      {isAdding && (
        <FormModal title={t.newKey} label={t.save} action={create} onSubmit={make} onClose={adding.close}>
          <TextInput name="name" label={t.name} required data-autofocus />
          {isAdmin && (
            <NativeSelect
              name="kind"
              label={t.kind}
              data={Object.entries(t.kinds).map(([value, label]) => ({ value, label }))}
            />
          )}
        </FormModal>
      )}
      <Confirm
        danger
        opened={revoking !== undefined}
        title={t.revoke}
        label={t.revoke}
        action={revoke}
        onConfirm={() => revoking && revoke.mutate({ id: revoking })}
        onClose={() => setRevoking(undefined)}
      >
        {t.revokeWarning}
      </Confirm>
    </Page>
  );
}
