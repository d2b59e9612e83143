import { Box, SimpleGrid, Text } from "@mantine/core";
import type { RunCard } from "#contracts/code-tutoring";
import { useMessages } from "../../language/language.ts";
import classes from "./code.module.css";
import { messages } from "./messages.ts";

const LONGEST = 20_000;

export function Printed({ label, children }: { label: string; children: string }) {
  const t = useMessages(messages);
  return (
    <Box miw={0}>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <pre className={classes.printed}>
        {children.length > LONGEST ? `${children.slice(0, LONGEST)}…` : children || t.nothing}
      </pre>
    </Box>
  );
}

/** A test's input, with what was expected beside what came out. */
export function Case({ input, expected, actual }: NonNullable<RunCard["failing"]>) {
  const t = useMessages(messages);
  return (
    <SimpleGrid cols={input ? 3 : 2} spacing="xs">
      {input && <Printed label={t.stdin}>{input}</Printed>}
      <Printed label={t.expected}>{expected}</Printed>
      <Printed label={t.actual}>{actual}</Printed>
    </SimpleGrid>
  );
}
