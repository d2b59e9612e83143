import { Anchor, Table } from "@mantine/core";
import { Link } from "react-router";
import type { ClassInsight } from "#contracts/insight";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { colourOf, percent } from "./mastery.tsx";
import { messages } from "./messages.ts";

const WEAKEST_POINTS = 10;

export function HeatMap({ mastery, pupils }: ClassInsight) {
  const t = useMessages(messages);
  const points = mastery.slice(0, WEAKEST_POINTS);
  if (points.length === 0) return null;
  return (
    <Section title={t.byPupil}>
      <Table.ScrollContainer type="native" minWidth={100 + 80 * points.length}>
        <Table
          layout="fixed"
          verticalSpacing={6}
          withRowBorders={false}
          style={{ borderCollapse: "separate", borderSpacing: 3 }}
        >
          <Table.Thead>
            <Table.Tr>
              <Table.Th w={110}>{t.pupil}</Table.Th>
              {points.map(({ id, name }) => (
                <Table.Th key={id} ta="center" fz="xs">
                  {name}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {pupils.map(({ id, name, known }) => (
              <Table.Tr key={id}>
                <Table.Th>
                  <Anchor component={Link} to={`/pupils/${id}`}>
                    {name}
                  </Anchor>
                </Table.Th>
                {points.map(({ id: point }) => {
                  const estimate = known[point];
                  return (
                    <Table.Td
                      key={point}
                      ta="center"
                      bdrs="xs"
                      bg={estimate === undefined ? "gray.0" : `${colourOf(estimate)}.2`}
                    >
                      {estimate === undefined ? "–" : `${percent(estimate)}%`}
                    </Table.Td>
                  );
                })}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
    </Section>
  );
}
