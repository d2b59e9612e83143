import { Box, Group, Progress, Table, Text } from "@mantine/core";
import type { Cell, View } from "#contracts/tools";
import { Markdown } from "../../markdown/markdown.tsx";

function Bar({ value, outOf, label }: { value: number; outOf: number; label?: string }) {
  return (
    <Group gap="xs" wrap="nowrap" miw={96}>
      <Text span fw={600} w="3ch" ta="right" flex="none">
        {value}
      </Text>
      <Progress value={(100 * value) / Math.max(outOf, 1)} size="lg" flex={1} aria-label={label} />
    </Group>
  );
}

export function ResultTable({ title, columns, rows, barsOutOf }: Omit<Extract<View, { kind: "table" }>, "kind">) {
  const draw = (cell: Cell, column: number) =>
    barsOutOf !== undefined && column === columns.length - 1 ? (
      <Bar value={Number(cell)} outOf={barsOutOf} label={columns[column]} />
    ) : (
      <Markdown literal>{String(cell)}</Markdown>
    );
  return (
    <div>
      <Text fw={600}>{title}</Text>
      <Box role="group" aria-label={title} tabIndex={0} style={{ overflowX: "auto" }}>
        <Table
          fz="sm"
          horizontalSpacing={6}
          styles={{ th: { whiteSpace: "nowrap" } }}
          data={{ head: columns, body: rows.map((row) => row.map(draw)) }}
        />
      </Box>
    </div>
  );
}
