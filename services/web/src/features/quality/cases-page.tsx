import { Anchor, Button, Group, Paper, Stack } from "@mantine/core";
import { useEffect, useState } from "react";
import { Link } from "react-router";
import { deleteCase, listCases, startRun } from "#contracts/cases";
import { refresh, useAction, useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { Page } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { messages } from "./messages.ts";
import { Outcome } from "./outcome.tsx";
import { RunReport, useRun } from "./run.tsx";

export default function CasesPage() {
  const t = useMessages(messages);
  const cases = useList(listCases, {});
  const start = useAction(startRun, { refreshes: [] });
  const { query: run, isRunning } = useRun(start.data?.id);
  const [doomed, setDoomed] = useState<string>();
  const remove = useAction(deleteCase, { onSuccess: () => setDoomed(undefined) });
  useEffect(() => {
    if (run.data?.status === "done") void refresh(listCases);
  }, [run.data?.status]);

  return (
    <Page
      title={t.cases}
      description={t.casesAbout}
      actions={
        <Button disabled={!cases.data?.length} loading={start.isPending || isRunning} onClick={() => start.mutate({})}>
          {t.runAll}
        </Button>
      }
    >
      <Failure error={start.error} />
      {start.data && <Loaded query={run}>{(loaded) => <RunReport run={loaded} />}</Loaded>}
      <Loaded query={cases} empty={t.noCases}>
        {(items) => (
          <Stack gap="sm">
            {items.map(({ id, say, lastRun }) => (
              <Paper key={id} withBorder p="md">
                <Group justify="space-between" wrap="nowrap">
                  <Anchor
                    component={Link}
                    to={`/quality/${id}`}
                    fw={700}
                    size="lg"
                    c="inherit"
                    underline="always"
                    lineClamp={2}
                  >
                    {say.at(-1)}
                  </Anchor>
                  <Button variant="subtle" size="sm" flex="none" onClick={() => setDoomed(id)}>
                    {t.remove}
                  </Button>
                </Group>
                <Outcome outcome={lastRun} />
              </Paper>
            ))}
          </Stack>
        )}
      </Loaded>
      <Confirm
        danger
        opened={doomed !== undefined}
        title={t.remove}
        label={t.remove}
        action={remove}
        onClose={() => setDoomed(undefined)}
        onConfirm={() => doomed && remove.mutate({ id: doomed })}
      >
        {t.removeAbout}
      </Confirm>
    </Page>
  );
}
