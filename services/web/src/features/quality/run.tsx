import { Alert, Paper, Progress, SimpleGrid, Stack, Table, Text } from "@mantine/core";
import { useEffect, useState } from "react";
import { getRun, type Run } from "#contracts/cases";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { messages } from "./messages.ts";

/** Follows a run until it has ended. */
export function useRun(id: string | undefined) {
  const [endedId, setEndedId] = useState<string>();
  const query = useOperation(getRun, id ? { id } : null, { refetchInterval: id !== endedId && 1_000 });
  const isRunning = id !== undefined && (query.data?.status ?? "running") === "running";
  useEffect(() => {
    if (!isRunning) setEndedId(id);
  }, [id, isRunning]);
  return { query, isRunning };
}

export const worseIn = ({ changes }: Run): number => changes.filter(({ worse }) => worse.length > 0).length;

const percent = (share: number) => Math.round(100 * share);

export function RunReport({ run }: { run: Run }) {
  const t = useMessages(messages);
  const { status, done, total, sides, changes } = run;
  if (status === "interrupted") return <Alert color="amber">{t.interrupted}</Alert>;
  if (status === "running") {
    return (
      <Stack gap={4} role="status">
        <Progress value={percent(done / total)} aria-label={t.progress(done, total)} />
        <Text c="dimmed">{t.progress(done, total)}</Text>
      </Stack>
    );
  }
  const named = (names: string[]) => names.map((name) => t.scorers[name] ?? name).join(", ");
  const errors = sides.reduce((sum, side) => sum + side.errors, 0);
  return (
    <Stack>
      {sides.length > 1 && (
        <Alert color={worseIn(run) > 0 ? "red" : "pine"}>
          {worseIn(run) > 0 ? t.worseCount(worseIn(run)) : t.noneWorse}
        </Alert>
      )}
      {errors > 0 && <Alert color="red">{t.errors(errors)}</Alert>}
      <Table>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t.figure}</Table.Th>
            {sides.map((_, side) => (
              <Table.Th key={side}>{t.sides[side]}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {sides[0]?.figures.map(({ name }) => (
            <Table.Tr key={name}>
              <Table.Td>{named([name])}</Table.Td>
              {sides.map(({ figures }, side) => {
                const figure = figures.find((other) => other.name === name);
                return (
                  <Table.Td key={side}>
                    {figure && (
                      <>
                        {figure.count}/{figure.n}{" "}
                        <Text span c="dimmed" size="sm">
                          ({figure.interval.map(percent).join("–")}%)
                        </Text>
                      </>
                    )}
                  </Table.Td>
                );
              })}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {changes.map(({ id, worse, better, said, before, after }) => (
        <Paper key={id} withBorder p="md">
          <Text fw={600} c={worse.length > 0 ? "red.9" : "pine"}>
            {worse.length > 0 ? `${t.worse}: ${named(worse)}` : `${t.better}: ${named(better)}`}
          </Text>
          <Markdown literal>{said}</Markdown>
          <SimpleGrid cols={{ base: 1, sm: 2 }} mt="xs">
            {[before, after].map((reply, side) => (
              <div key={side}>
                <Text size="sm" c="dimmed">
                  {t.sides[side]}
                </Text>
                <Markdown>{reply}</Markdown>
              </div>
            ))}
          </SimpleGrid>
        </Paper>
      ))}
    </Stack>
  );
}
