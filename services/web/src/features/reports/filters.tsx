import { Box, Button, Group, NativeSelect, SimpleGrid, Stack, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { omit } from "es-toolkit";
import { ListFilter } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useSearchParams } from "react-router";
import { type ReportSearch, reportMode, stepKind } from "#contracts/reports";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";
import { useTerm } from "./terms.ts";

const AGES = Array.from({ length: 15 }, (_, index) => String(index + 5));

/** The start of a day in the reader's own zone. */
function midnight(day: string | null, daysLater = 0): string | undefined {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return day && date.getFullYear() < 10_000 ? date.toISOString() : undefined;
}

/** The filters live in the address, so that Back and a shared link keep them. */
export function useFilters(): ReportSearch {
  const [query] = useSearchParams();
  const mode = reportMode.safeParse(query.get("mode")).data;
  return {
    modes: mode && [mode],
    minAge: Number(query.get("minAge")) || undefined,
    maxAge: Number(query.get("maxAge")) || undefined,
    since: midnight(query.get("since")),
    until: midnight(query.get("until"), 1),
    step: stepKind.safeParse(query.get("step")).data,
    search: query.get("search") || undefined,
    pupil: query.get("pupil") || undefined,
  };
}

function useField(name: string): [string, (value: string) => void] {
  const [query, setQuery] = useSearchParams();
  function set(value: string) {
    const changed = new URLSearchParams(location.search);
    if (value) changed.set(name, value);
    else changed.delete(name);
    setQuery(changed, { replace: true });
  }
  return [query.get(name) ?? "", set];
}

function Choice({ name, options }: { name: "mode" | "step" | "minAge" | "maxAge"; options: readonly string[] }) {
  const t = useMessages(messages);
  const term = useTerm();
  const [value, set] = useField(name);
  const named = options.map((id) => ({ value: id, label: name === "mode" || name === "step" ? term(name, id) : id }));
  const data = [{ value: "", label: t.any }, ...named];
  return (
    <NativeSelect size="sm" label={t[name]} data={data} value={value} onChange={({ target }) => set(target.value)} />
  );
}

/** Keeps its own text, since the address changes too late for an input method or a half-typed date. */
function Typed({ name, type }: { name: "search" | "since" | "until"; type: "search" | "date" }) {
  const t = useMessages(messages);
  const [value, set] = useField(name);
  const [text, setText] = useState(value);
  const [settled] = useDebouncedValue(text, 400);
  const apply = useEffectEvent((typed: string) => typed !== value && set(typed));
  useEffect(() => void apply(settled), [settled]);
  return (
    <TextInput
      size="sm"
      type={type}
      label={t[name]}
      maxLength={200}
      value={text}
      onChange={({ target }) => setText(target.value)}
    />
  );
}

/** On a phone the choices would fill the screen, so they wait behind a button unless one is in use. */
export function Filters({ searchable }: { searchable?: boolean }) {
  const t = useMessages(messages);
  const choices = omit(useFilters(), ["search", "pupil"]);
  const [isOpen, setOpen] = useState(Object.values(choices).some(Boolean));
  return (
    <Stack gap="xs">
      <Group gap="xs" align="flex-end">
        {searchable && (
          <Box flex={1}>
            <Typed name="search" type="search" />
          </Box>
        )}
        <Button
          variant="default"
          hiddenFrom="sm"
          leftSection={<ListFilter size={16} />}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {t.filters}
        </Button>
      </Group>
      <SimpleGrid
        cols={{ base: 2, sm: 3, lg: searchable ? 6 : 5 }}
        spacing="xs"
        verticalSpacing="xs"
        visibleFrom={isOpen ? undefined : "sm"}
      >
        <Choice name="mode" options={reportMode.options} />
        {searchable && <Choice name="step" options={stepKind.options} />}
        <Choice name="minAge" options={AGES} />
        <Choice name="maxAge" options={AGES} />
        <Typed name="since" type="date" />
        <Typed name="until" type="date" />
      </SimpleGrid>
    </Stack>
  );
}
