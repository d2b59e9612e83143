import { Checkbox, NativeSelect, TagsInput, TextInput } from "@mantine/core";
import type { ConnectorParameter } from "#contracts/connectors";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

export const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

interface Props {
  parameter: ConnectorParameter;
  change(changed: Partial<ConnectorParameter>): void;
}

export function ParameterFields({ parameter: { name, type, description, choices, required }, change }: Props) {
  const t = useMessages(messages);
  return (
    <>
      <TextInput
        required
        w={120}
        label={t.parameterName}
        value={name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <NativeSelect
        label={t.type}
        data={optionsOf(t.types)}
        value={type}
        onChange={({ target }) => change({ type: target.value as typeof type, choices: [] })}
      />
      <TextInput
        flex="1 1 140px"
        label={t.meaning}
        value={description}
        onChange={({ target }) => change({ description: target.value })}
      />
      {type === "string" && (
        <TagsInput
          flex="1 1 120px"
          label={t.choices}
          splitChars={[",", "，", "、"]}
          value={choices}
          onChange={(chosen) => change({ choices: chosen })}
        />
      )}
      <Checkbox mb={8} label={t.required} checked={required} onChange={() => change({ required: !required })} />
    </>
  );
}
