import { Button, Group, Text } from "@mantine/core";
import { useState } from "react";
import { startRun } from "#contracts/cases";
import { type PromptKey, publishPrompt } from "#contracts/prompts";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { Section } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { RunReport, useRun, worseIn } from "../quality/run.tsx";
import { messages } from "./messages.ts";

/** Runs the cases with and without a version, and says what came of that before it is published. */
export function Release({ prompt, versionId }: { prompt: PromptKey; versionId: string }) {
  const t = useMessages(messages);
  const start = useAction(startRun, { refreshes: [] });
  const { query, isRunning } = useRun(start.data?.id);
  const [isAsking, setAsking] = useState(false);
  const publish = useAction(publishPrompt, { onSuccess: () => setAsking(false) });
  const worse = query.data?.status === "done" ? worseIn(query.data) : undefined;
  return (
    <Section title={t.compare}>
      <Text c="dimmed">{t.compareAbout}</Text>
      <Group gap="xs">
        <Button
          variant="light"
          loading={start.isPending || isRunning}
          onClick={() => start.mutate({ promptVersionId: versionId })}
        >
          {t.run}
        </Button>
        <Button onClick={() => setAsking(true)}>{t.publish}</Button>
      </Group>
      <Failure error={start.error} />
      {start.data && <Loaded query={query}>{(run) => <RunReport run={run} />}</Loaded>}
      <Confirm
        opened={isAsking}
        title={t.publish}
        label={t.publish}
        danger={worse !== 0}
        action={publish}
        onClose={() => setAsking(false)}
        onConfirm={() => publish.mutate({ ...prompt, versionId })}
      >
        {worse !== 0 && <Text fw={600}>{worse === undefined ? t.notCompared : t.gotWorse(worse)}</Text>}
        {t.publishAbout}
      </Confirm>
    </Section>
  );
}
