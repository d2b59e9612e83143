import { Box, Button, Card, Group, SegmentedControl, Stack, Table, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { groupBy, sortBy, sum, sumBy } from "es-toolkit";
import { useState } from "react";
import type { Api } from "#client";
import { getUsage, NO_SCHOOL, type SchoolLoad, schoolLimits, type UsageRow } from "#contracts/inference";
import type { School } from "#contracts/schools";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { percent, whole } from "./figures.ts";
import { LimitsForm } from "./limits-form.tsx";
import { messages } from "./messages.ts";
import { Meter } from "./pool.tsx";

const COLUMNS = ["requests", "failures", "sharedReplies", "promptTokens", "completionTokens"] as const;
const tokensIn = (rows: UsageRow[]) => sumBy(rows, (row) => row.promptTokens + row.completionTokens);

function ByPurpose({ name, rows }: { name: string; rows: UsageRow[] }) {
  const t = useMessages(messages);
  if (rows.length === 0) return <Text c="dimmed">{t.unused}</Text>;
  const body = Object.entries(groupBy(rows, (row) => row.purpose)).map(([purpose, days]) => [
    purpose,
    ...COLUMNS.map((column) => whole(sumBy(days, (day) => day[column]))),
  ]);
  return (
    <Box component="section" aria-label={name} tabIndex={0} style={{ overflowX: "auto" }}>
      <Table miw={620} layout="fixed" data={{ head: [t.purpose, ...COLUMNS.map((column) => t[column])], body }} />
    </Box>
  );
}

export function Usage({ api, schools, load }: { api: Api; schools: School[]; load: SchoolLoad[] }) {
  const t = useMessages(messages);
  const [days, setDays] = useState(1);
  const [edited, setEdited] = useState<string>();
  const usage = useQuery({
    queryKey: ["usage", days],
    queryFn: ({ signal }) => api.call(getUsage, { days }, signal),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
  const periods = [1, 7, 30].map((count) => ({ value: String(count), label: t.days(count) }));
  const choice = (
    <SegmentedControl
      aria-label={t.period}
      data={periods}
      value={String(days)}
      onChange={(to) => setDays(Number(to))}
    />
  );
  function close() {
    setEdited(undefined);
    void usage.refetch();
  }

  return (
    <Section title={t.use} actions={choice}>
      {schools.length === 0 && <Empty>{t.noSchools}</Empty>}
      <Loaded query={usage}>
        {({ items, limits: given, today }) => {
          const rowsOf = groupBy(items, (row) => row.school);
          const users = [...schools, ...(rowsOf[NO_SCHOOL] ? [{ id: NO_SCHOOL, name: t.operator }] : [])];
          return sortBy(users, [({ id }) => -tokensIn(rowsOf[id] ?? [])]).map(({ id, name }) => {
            const rows = rowsOf[id] ?? [];
            const limits = schoolLimits.parse(given.find(({ school }) => school === id) ?? {});
            const now = load.filter(({ school }) => school === id);
            const waiting = sumBy(now, (part) => sum(Object.values(part.waiting)));
            const spent = tokensIn(rows.filter(({ day }) => day === today));
            const share = limits.dailyTokens ? spent / limits.dailyTokens : 1;
            return (
              <Card key={id}>
                <Stack gap="sm">
                  <Group gap="xs" justify="space-between" wrap="nowrap">
                    <div>
                      <Text fw={600}>{name}</Text>
                      <Text size="sm" c="dimmed">
                        {t.now(
                          sumBy(now, ({ running }) => running),
                          waiting,
                        )}{" "}
                        · {t.weight} {limits.weight}
                      </Text>
                    </div>
                    {id !== NO_SCHOOL && (
                      <Button flex="none" variant="default" onClick={() => setEdited(id)}>
                        {t.limits}
                      </Button>
                    )}
                  </Group>
                  {limits.dailyTokens !== null && (
                    <Meter
                      label={t.quotaUsed(percent(share))}
                      figure={`${whole(spent)} / ${whole(limits.dailyTokens)}`}
                      share={share}
                    />
                  )}
                  <ByPurpose name={`${name} (${id})`} rows={rows} />
                </Stack>
                {edited === id && (
                  <LimitsForm
                    api={api}
                    school={{ id, name }}
                    limits={limits}
                    purposes={rows.map((row) => row.purpose)}
                    onClose={close}
                  />
                )}
              </Card>
            );
          });
        }}
      </Loaded>
    </Section>
  );
}
