import { MultiSelect } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { uniqBy } from "es-toolkit";
import { useState } from "react";
import type { Role } from "#contracts";
import { listUsers } from "#contracts/people";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Failure } from "../../ui/states.tsx";
import { messages } from "./messages.ts";

export interface Picked {
  id: string;
  name: string;
}

interface PickerProps {
  label: string;
  description?: string;
  among: Role | Role[];
  /** In the order in which they were picked. */
  value: Picked[];
  onChange(value: Picked[]): void;
}

/** Searches on the server, since a school has thousands of pupils. The username tells namesakes apart. */
export function PeoplePicker({ among, value, onChange, ...labels }: PickerProps) {
  const t = useMessages(messages);
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed, 200);
  const found = useOperation(listUsers, { role: [among].flat(), search }, { keepPrevious: true });
  const offered = found.data?.items.map(({ id, name, username }) => ({ id, name: `${name} (${username})` })) ?? [];
  const known = uniqBy([...value, ...offered], ({ id }) => id);
  return (
    <>
      <MultiSelect
        {...labels}
        searchable
        hidePickedOptions
        searchValue={typed}
        onSearchChange={setTyped}
        nothingFoundMessage={t.nobody}
        data={known.map(({ id, name }) => ({ value: id, label: name }))}
        value={value.map(({ id }) => id)}
        onChange={(ids) => onChange(ids.flatMap((id) => known.filter((person) => person.id === id)))}
      />
      <Failure error={found.error} />
    </>
  );
}
