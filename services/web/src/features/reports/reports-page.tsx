import { Badge, Button, Card, Group, Stack, Text } from "@mantine/core";
import { Link } from "react-router";
import { listReports } from "#contracts/reports";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { useIsStaff } from "../../shell/session.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { ExportMenu } from "./export-menu.tsx";
import { Filters, useFilters } from "./filters.tsx";
import { messages } from "./messages.ts";
import { colourOf, useTerm } from "./terms.ts";

const isTurningPoint = (step: string) => step.startsWith("view-") || step === "solved";

export default function ReportsPage() {
  const t = useMessages(messages);
  const term = useTerm();
  const isStaff = useIsStaff();
  const filters = useFilters();
  const list = useList(listReports, filters, { keepPrevious: true });
  const actions = (
    <>
      {filters.pupil && (
        <Button variant="default" component={Link} to="/reports">
          {t.allPupils}
        </Button>
      )}
      {isStaff && <ExportMenu {...filters} />}
    </>
  );
  return (
    <Page title={t.reports} description={t.reportsHelp} actions={actions}>
      <Filters key={filters.pupil} searchable />
      <Loaded query={list} empty={t.none}>
        {(items) => (
          <Stack gap="sm">
            {items.map(({ id, title, pupil, mode, age, turns, startedAt, steps, isPending }) => (
              <Card key={id} component={Link} to={`/reports/${id}`} padding="md">
                <Group justify="space-between" gap="xs">
                  <Text fw={600} component="div" maw="100%">
                    <Markdown literal>{title}</Markdown>
                  </Text>
                  <Group gap={6}>
                    {steps.filter(isTurningPoint).map((step) => (
                      <Badge key={step} variant="filled" color={colourOf(step)}>
                        {term("step", step)}
                      </Badge>
                    ))}
                    {isPending && <Badge variant="default">{t.awaitsModel}</Badge>}
                  </Group>
                </Group>
                <Text size="sm" c="dimmed">
                  {[pupil.name, age && t.age(age), term("mode", mode), t.turns(turns)].filter(Boolean).join(" · ")} ·{" "}
                  <Time value={startedAt} />
                </Text>
              </Card>
            ))}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
