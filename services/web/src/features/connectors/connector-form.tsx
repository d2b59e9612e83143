import { Checkbox, Group, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import { type ChangeEvent, useState } from "react";
import { addConnector, type Connector, type ConnectorDefinition, replaceConnector } from "#contracts/connectors";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { FormModal } from "../../ui/form.tsx";
import { messages } from "./messages.ts";
import { optionsOf, ParameterFields } from "./parameter-fields.tsx";
import { Rows } from "./rows.tsx";

const BLANK: ConnectorDefinition = {
  ...{ name: "", title: "", description: "", method: "POST", url: "", changes: true },
  ...{ authentication: { kind: "none" }, parameters: [], errors: [] },
};
const COLUMNS = { base: 1, sm: 2 };

interface Props {
  /** Absent for a new one. */
  connector?: Connector;
  origins: string[];
  onClose(): void;
}

export function ConnectorForm({ connector, origins, onClose }: Props) {
  const t = useMessages(messages);
  const [draft, setDraft] = useState<ConnectorDefinition>(connector ?? BLANK);
  const change = (changed: Partial<ConnectorDefinition>) => setDraft({ ...draft, ...changed });
  const add = useAction(addConnector, { onSuccess: onClose });
  const replace = useAction(replaceConnector, { onSuccess: onClose });
  const { kind } = draft.authentication;

  const bound = (name: "name" | "title" | "description" | "url") => ({
    required: true,
    label: t[name],
    value: draft[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => change({ [name]: target.value }),
  });

  function submit(field: (name: string) => string) {
    const whole = {
      ...draft,
      authentication: { kind, name: field("carrier").trim() || undefined },
      success: field("field") ? { field: field("field"), value: field("value") } : undefined,
      secret: field("secret") || undefined,
    };
    if (connector) replace.mutate({ ...whole, id: connector.id });
    else add.mutate(whole);
  }

  return (
    <FormModal
      size="xl"
      title={connector?.title ?? t.add}
      label={t.save}
      action={connector ? replace : add}
      onSubmit={submit}
      onClose={onClose}
    >
      <SimpleGrid cols={COLUMNS} style={{ alignItems: "end" }}>
        <TextInput {...bound("title")} data-autofocus />
        <TextInput {...bound("name")} description={t.nameHelp} pattern="[a-z][a-z0-9_]+" />
      </SimpleGrid>
      <TextInput {...bound("description")} description={t.descriptionHelp} />
      <Group align="flex-end">
        <NativeSelect
          label={t.method}
          data={["GET", "POST", "PUT", "PATCH", "DELETE"]}
          value={draft.method}
          onChange={({ target: { value } }) =>
            change({ method: value as Connector["method"], changes: value !== "GET" })
          }
        />
        <TextInput {...bound("url")} flex="1 1 240px" description={t.urlHelp(origins.join(", "))} />
      </Group>
      <Checkbox label={t.changes} checked={draft.changes} onChange={() => change({ changes: !draft.changes })} />

      <Group align="flex-end">
        <NativeSelect
          label={t.authentication}
          data={optionsOf(t.kinds)}
          value={kind}
          onChange={({ target }) => change({ authentication: { kind: target.value as typeof kind } })}
        />
        {(kind === "header" || kind === "query") && (
          <TextInput name="carrier" required label={t.carrier} defaultValue={connector?.authentication.name} />
        )}
        {kind !== "none" && (
          <TextInput
            name="secret"
            type="password"
            flex="1 1 200px"
            autoComplete="new-password"
            label={t.secret}
            required={!connector}
            placeholder={connector && t.secretKept}
          />
        )}
      </Group>

      <Rows
        legend={t.parameters}
        addLabel={t.addParameter}
        blank={{ name: "", type: "string", description: "", required: true, choices: [] }}
        rows={draft.parameters}
        onChange={(parameters) => change({ parameters })}
      >
        {(parameter, edit) => <ParameterFields parameter={parameter} change={edit} />}
      </Rows>
      <Rows
        legend={t.errors}
        addLabel={t.addError}
        blank={{ code: "", message: "" }}
        rows={draft.errors}
        onChange={(errors) => change({ errors })}
      >
        {({ code, message }, edit) => (
          <>
            <TextInput required label={t.code} value={code} onChange={({ target }) => edit({ code: target.value })} />
            <TextInput
              required
              flex="1 1 200px"
              label={t.message}
              value={message}
              onChange={({ target }) => edit({ message: target.value })}
            />
          </>
        )}
      </Rows>
      <SimpleGrid cols={COLUMNS} style={{ alignItems: "end" }}>
        <TextInput
          name="field"
          label={t.successField}
          description={t.successHelp}
          defaultValue={draft.success?.field}
        />
        <TextInput name="value" label={t.successValue} defaultValue={draft.success?.value ?? "0"} />
      </SimpleGrid>
    </FormModal>
  );
}
