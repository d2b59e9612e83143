import { Button, CloseButton, Fieldset, Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

interface RowsProps<Row> {
  legend: string;
  addLabel: string;
  blank: Row;
  rows: Row[];
  onChange(rows: Row[]): void;
  children(row: Row, change: (changed: Partial<Row>) => void): ReactNode;
}

/** A list of like fields that can grow and shrink. */
export function Rows<Row>({ legend, addLabel, blank, rows, onChange, children }: RowsProps<Row>) {
  const t = useMessages(messages);
  return (
    <Fieldset legend={legend}>
      <Stack align="flex-start">
        {rows.map((row, place) => (
          <Group key={place} gap="xs" align="flex-end" w="100%">
            {children(row, (changed) => onChange(rows.with(place, { ...row, ...changed })))}
            <CloseButton mb={4} aria-label={t.remove} onClick={() => onChange(rows.toSpliced(place, 1))} />
          </Group>
        ))}
        <Button variant="subtle" onClick={() => onChange([...rows, blank])}>
          {addLabel}
        </Button>
      </Stack>
    </Fieldset>
  );
}
