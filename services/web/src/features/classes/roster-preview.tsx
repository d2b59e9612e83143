import { Alert, Badge, Card, Group, List, Stack, Table, Text } from "@mantine/core";
import { countBy } from "es-toolkit";
import type { OutputOf } from "#contracts";
import type { importRoster } from "#contracts/people";
import { useMessages } from "../../language/language.ts";
import { messages as people } from "../people/messages.ts";
import { messages } from "./messages.ts";

const SHOWN_ROWS = 200;
const COLORS = { updated: "amber", new: "pine", unchanged: "gray" } as const;
const CHANGES = ["updated", "new", "unchanged"] as const;

export function RosterPreview({ result: { pupils, problems } }: { result: OutputOf<typeof importRoster> }) {
  const t = { ...useMessages(people), ...useMessages(messages) };
  const more = ({ length }: unknown[]) =>
    length > SHOWN_ROWS && (
      <Text size="sm" mt="sm">
        {t.andMore(length - SHOWN_ROWS)}
      </Text>
    );

  if (problems.length > 0) {
    return (
      <Alert color="red" bg="red.0" title={t.problems(problems.length)}>
        <List size="sm" spacing={6}>
          {problems.slice(0, SHOWN_ROWS).map(({ sheet, row, message }) => (
            <List.Item key={`${sheet} ${row} ${message}`}>
              <b>{t.row(row, sheet)}</b> {message}
            </List.Item>
          ))}
        </List>
        {more(problems)}
      </Alert>
    );
  }

  const counts = countBy(pupils, ({ change }) => change);
  // What changes an existing pupil most needs a second look, so it comes first.
  const shown = CHANGES.flatMap((kind) => pupils.filter(({ change }) => change === kind)).slice(0, SHOWN_ROWS);
  return (
    <Stack>
      <Group gap="xs">
        {CHANGES.map((change) => (
          <Badge key={change} size="lg" color={COLORS[change]}>
            {t.changes[change]} {counts[change] ?? 0}
          </Badge>
        ))}
      </Group>
      <Card>
        <Table
          verticalSpacing="xs"
          data={{
            head: [t.studentNumber, t.name, t.class, t.change],
            body: shown.map(({ studentNumber, name, className, change }) => [
              studentNumber,
              name,
              className,
              t.changes[change],
            ]),
          }}
        />
        {more(pupils)}
      </Card>
    </Stack>
  );
}
