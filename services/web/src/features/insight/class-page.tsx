import { Anchor, Badge, Button, Card, Group, NativeSelect, SimpleGrid, Table, Text } from "@mantine/core";
import { useState } from "react";
import { Link, useSearchParams } from "react-router";
import { type ClassInsight, getClassInsight } from "#contracts/insight";
import { listClasses } from "#contracts/people";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page, Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { AssignModal } from "../assignments/terms.tsx";
import { LiveView } from "./live-view.tsx";
import { colourOf, MasteryChart, percent } from "./mastery.tsx";
import { messages } from "./messages.ts";

const WEAKEST_POINTS = 10;
const COMMONEST_ERRORS = 4;

function HeatMap({ mastery, pupils }: ClassInsight) {
  const t = useMessages(messages);
  const points = mastery.slice(0, WEAKEST_POINTS);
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
                      {estimate === undefined ? "–" : percent(estimate)}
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

function Insight({ insight }: { insight: ClassInsight }) {
  const t = useMessages(messages);
  const { id, errors, suggestion } = insight;
  const [isAssigning, setAssigning] = useState(false);
  return (
    <>
      <MasteryChart {...insight} action={<Button onClick={() => setAssigning(true)}>{t.assign}</Button>} />
      {errors.length > 0 && (
        <Section title={t.errors}>
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs">
            {errors.slice(0, COMMONEST_ERRORS).map(({ name, advice, pupils }) => (
              <Card key={name} padding="md">
                <Group gap="xs">
                  <b>{name}</b>
                  <Badge color="amber">{t.pupils(pupils.length)}</Badge>
                </Group>
                <Text c="pine.8">{advice}</Text>
                <Text size="sm" c="dimmed">
                  {pupils.map((pupil) => pupil.name).join(" · ")}
                </Text>
              </Card>
            ))}
          </SimpleGrid>
        </Section>
      )}
      <HeatMap {...insight} />
      {isAssigning && suggestion && (
        <AssignModal
          classId={id}
          title={suggestion.point}
          exerciseIds={[suggestion.exercise.id]}
          onClose={() => setAssigning(false)}
        />
      )}
    </>
  );
}

export default function ClassPage() {
  const t = useMessages(messages);
  const [search, setSearch] = useSearchParams();
  const classes = useOperation(listClasses, {});
  const options = classes.data?.items.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  const id = search.get("class") ?? options[0]?.value;
  const insight = useOperation(getClassInsight, id ? { id } : null);
  const picker = options.length > 1 && (
    <NativeSelect
      aria-label={t.class}
      data={options}
      value={id}
      onChange={({ target }) => setSearch({ class: target.value })}
    />
  );
  return (
    <Page title={t.title} description={insight.data?.name} actions={picker}>
      <Loaded query={classes} empty={t.noClasses}>
        {() => (
          <>
            {id && <LiveView key={id} classId={id} />}
            <Loaded query={insight}>{(found) => <Insight insight={found} />}</Loaded>
          </>
        )}
      </Loaded>
    </Page>
  );
}
