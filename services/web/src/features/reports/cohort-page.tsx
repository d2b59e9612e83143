import { Box, Card, SimpleGrid, Table, Text } from "@mantine/core";
import type { OutputOf } from "#contracts";
import { describeCohort, type Tally } from "#contracts/reports";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page, Section } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Bars, Figures } from "./figures.tsx";
import { Filters, useFilters } from "./filters.tsx";
import { messages } from "./messages.ts";
import { useTerm } from "./terms.ts";

type Cohort = OutputOf<typeof describeCohort>;

function AfterMoves({ cells }: { cells: Cohort["stepsAfterMoves"] }) {
  const t = useMessages(messages);
  const term = useTerm();
  const kinds = [...new Set(cells.map(({ kind }) => kind))];
  const most = Math.max(...cells.map(({ count }) => count));
  // Light enough throughout for the figure on it to be read.
  const shade = (count: number) => (count > 0 ? `pine.${Math.ceil((3 * count) / most)}` : undefined);
  return (
    <Box component="section" aria-label={t.afterMoves} tabIndex={0} style={{ overflowX: "auto" }}>
      <Table withColumnBorders>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t.moves}</Table.Th>
            {kinds.map((kind) => (
              <Table.Th key={kind} ta="center" miw={90}>
                {term("step", kind)}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {[...new Set(cells.map(({ move }) => move))].map((move) => (
            <Table.Tr key={move}>
              <Table.Th scope="row" fw={400} miw={110}>
                {term("move", move)}
              </Table.Th>
              {kinds.map((kind) => {
                const count = cells.find((cell) => cell.move === move && cell.kind === kind)?.count ?? 0;
                return (
                  <Table.Td key={kind} ta="center" bg={shade(count)}>
                    {count}
                  </Table.Td>
                );
              })}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Box>
  );
}

function Charts({ cohort }: { cohort: Cohort }) {
  const t = useMessages(messages);
  const term = useTerm();
  const { conversations, pupils, safety, stepsAfterMoves } = cohort;
  const figures: [string, number][] = [
    [t.conversations, conversations],
    [t.pupils, pupils],
  ];
  if (safety) figures.push([t.caution, safety.caution], [t.escalate, safety.escalate]);
  const chart = (title: string, tallies: Tally[], kind?: Parameters<typeof term>[0]) =>
    tallies.length > 0 && (
      <Card>
        <Section title={title}>
          <Bars tallies={tallies} nameOf={kind && ((name) => term(kind, name))} />
        </Section>
      </Card>
    );
  return (
    <>
      <Figures items={figures} />
      {!safety && <Text c="dimmed">{t.tooFew}</Text>}
      {conversations === 0 && <Empty>{t.none}</Empty>}
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        {chart(t.byPupils, cohort.concepts)}
        {chart(t.steps, cohort.steps, "step")}
        {chart(t.moves, cohort.moves, "move")}
        {chart(t.outcomes, cohort.outcomes, "outcome")}
      </SimpleGrid>
      {stepsAfterMoves.length > 0 && (
        <Card>
          <Section title={t.afterMoves}>
            <AfterMoves cells={stepsAfterMoves} />
          </Section>
        </Card>
      )}
    </>
  );
}

export default function CohortPage() {
  const t = useMessages(messages);
  const cohort = useOperation(describeCohort, useFilters(), { keepPrevious: true });
  return (
    <Page title={t.cohort} description={t.cohortHelp}>
      <Filters />
      <Loaded query={cohort}>{(found) => <Charts cohort={found} />}</Loaded>
    </Page>
  );
}
