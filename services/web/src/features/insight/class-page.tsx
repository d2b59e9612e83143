import { Badge, Button, Card, Group, NativeSelect, SimpleGrid, Text } from "@mantine/core";
import { useState } from "react";
import { useSearchParams } from "react-router";
import { type ClassInsight, getClassInsight } from "#contracts/insight";
import { listClasses } from "#contracts/people";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page, Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { AssignModal } from "../assignments/terms.tsx";
import { HeatMap } from "./heat-map.tsx";
import { LiveView } from "./live-view.tsx";
import { MasteryChart } from "./mastery.tsx";
import { messages } from "./messages.ts";

const LAST_CLASS = "qifa.class";
const COMMONEST_ERRORS = 4;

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
  const last = options.find(({ value }) => value === localStorage.getItem(LAST_CLASS));
  const id = search.get("class") ?? (last ?? options[0])?.value;
  const insight = useOperation(getClassInsight, id ? { id } : null);
  function choose(chosen: string) {
    localStorage.setItem(LAST_CLASS, chosen);
    setSearch({ class: chosen });
  }
  const picker = options.length > 1 && (
    <NativeSelect aria-label={t.class} data={options} value={id} onChange={({ target }) => choose(target.value)} />
  );
  return (
    <Page title={t.title} description={!picker && insight.data?.name} actions={picker}>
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
