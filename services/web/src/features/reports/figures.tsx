import { Box, Paper, SimpleGrid, Table, Text } from "@mantine/core";
import type { Tally } from "#contracts/reports";

export function Figures({ items }: { items: [label: string, value: string | number][] }) {
  return (
    <SimpleGrid component="dl" m={0} cols={{ base: 2, xs: 4 }} spacing="xs" verticalSpacing="xs">
      {items.map(([label, value]) => (
        <Paper key={label} withBorder p="sm">
          <Text component="dt" size="sm" c="dimmed">
            {label}
          </Text>
          <Text component="dd" m={0} fw={700} size="xl">
            {value}
          </Text>
        </Paper>
      ))}
    </SimpleGrid>
  );
}

/** A bar chart that is also a table, so that it can be read aloud and printed. */
export function Bars({ tallies, nameOf = String }: { tallies: Tally[]; nameOf?: (name: string) => string }) {
  const most = Math.max(...tallies.map(({ count }) => count));
  return (
    <Table withRowBorders={false} verticalSpacing={4} layout="fixed">
      <Table.Tbody>
        {tallies.map(({ name, count }) => (
          <Table.Tr key={name}>
            <Table.Th scope="row" w="42%" fw={400} pl={0} style={{ overflowWrap: "anywhere" }}>
              {nameOf(name)}
            </Table.Th>
            <Table.Td>
              <Box display="inline-block" h={12} w={`${(75 * count) / most}%`} bg="pine.6" bdrs="sm" mr="xs" />
              {count}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
