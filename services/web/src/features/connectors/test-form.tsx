import { Alert, Group, Stack, Text, TextInput } from "@mantine/core";
import { type Connector, testConnector } from "#contracts/connectors";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { FormModal } from "../../ui/form.tsx";
import { StatusBadge } from "../assistant/status-badge.tsx";
import { messages } from "./messages.ts";
import { Verbatim } from "./verbatim.tsx";

export function TestForm({ connector, onClose }: { connector: Connector; onClose(): void }) {
  const t = useMessages(messages);
  const { id, title, parameters, changes } = connector;
  const test = useAction(testConnector, { refreshes: [] });
  function submit(field: (name: string) => string) {
    const values = Object.fromEntries(parameters.map(({ name }) => [name, field(name)]));
    test.mutate({ id, arguments: values, confirmed: changes });
  }
  return (
    <FormModal title={title} label={t.send} danger={changes} action={test} onSubmit={submit} onClose={onClose}>
      {changes && <Alert color="amber">{t.realChange}</Alert>}
      {parameters.map(({ name, description, required, choices }) => (
        <TextInput key={name} {...{ name, description, required }} label={name} placeholder={choices.join(" / ")} />
      ))}
      {test.data && (
        <Stack gap="xs" role="status">
          <Group gap="xs">
            <StatusBadge status={test.data.status} />
            {test.data.durationMs !== undefined && <Text size="sm">{test.data.durationMs} ms</Text>}
          </Group>
          <Verbatim label={t.output}>{test.data.output}</Verbatim>
        </Stack>
      )}
    </FormModal>
  );
}
