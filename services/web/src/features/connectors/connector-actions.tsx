import { Button, Group } from "@mantine/core";
import { useState } from "react";
import { type Connector, removeConnector } from "#contracts/connectors";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { ConnectorForm } from "./connector-form.tsx";
import { messages } from "./messages.ts";
import { TestForm } from "./test-form.tsx";

export function ConnectorActions({ connector, origins }: { connector: Connector; origins: string[] }) {
  const t = useMessages(messages);
  const [dialog, setDialog] = useState<"test" | "edit" | "remove">();
  const close = () => setDialog(undefined);
  const remove = useAction(removeConnector);
  return (
    <Group gap="xs">
      {(["test", "edit", "remove"] as const).map((action) => (
        <Button key={action} variant="default" onClick={() => setDialog(action)}>
          {t[action]}
        </Button>
      ))}
      {dialog === "test" && <TestForm connector={connector} onClose={close} />}
      {dialog === "edit" && <ConnectorForm connector={connector} origins={origins} onClose={close} />}
      <Confirm
        danger
        opened={dialog === "remove"}
        title={connector.title}
        label={t.remove}
        action={remove}
        onConfirm={() => remove.mutate({ id: connector.id })}
        onClose={close}
      >
        {t.removeWarning}
      </Confirm>
    </Group>
  );
}
