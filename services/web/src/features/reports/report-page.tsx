import { Alert, Button, Group, NativeSelect, Paper, Text, Title } from "@mantine/core";
import { Printer, Sparkles } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useLocation, useParams, useSearchParams } from "react-router";
import type { OutputOf } from "#contracts";
import { type Citation, getReport, regenerateReport } from "#contracts/reports";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useIsStaff } from "../../shell/session.ts";
import { Page } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";
import classes from "./report.module.css";
import { ReportParts } from "./report-parts.tsx";
import { useTerm } from "./terms.ts";
import { Transcript } from "./transcript.tsx";

// Each look is a logged reading, so the page stops looking if no model comes.
const LOOK_MS = 5_000;
const LOOKING_MS = 120_000;

type Shown = OutputOf<typeof getReport>;

function Actions({ report, onRegenerate }: { report: Shown; onRegenerate(): void }) {
  const t = useMessages(messages);
  const [, setQuery] = useSearchParams();
  const isStaff = useIsStaff();
  const { pupil, version, versions, isQueued } = report;
  const choose = (chosen: string) => setQuery(Number(chosen) === versions.at(-1) ? {} : { version: chosen });
  return (
    <Group gap="xs" className={classes.screenOnly}>
      {versions.length > 1 && (
        <NativeSelect
          aria-label={t.version}
          size="sm"
          value={String(version)}
          data={versions.map((number) => ({ value: String(number), label: t.versionNumber(number) }))}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      <Button variant="default" component={Link} to={`/reports/pupils/${pupil.id}`}>
        {t.conceptsLink}
      </Button>
      {isStaff && (
        <Button variant="default" disabled={isQueued} onClick={onRegenerate}>
          {isQueued ? t.queued : t.regenerate}
        </Button>
      )}
      <Button leftSection={<Printer size={16} />} onClick={() => print()}>
        {t.print}
      </Button>
    </Group>
  );
}

export default function ReportPage() {
  const t = useMessages(messages);
  const term = useTerm();
  const { id = "" } = useParams();
  const [query] = useSearchParams();
  const { cited } = (useLocation().state ?? {}) as { cited?: Citation };
  const [lookUntil, setLookUntil] = useState(0);
  const input = { id, version: Number(query.get("version")) || undefined };
  const read = useOperation(getReport, input, { refetchInterval: Date.now() < lookUntil && LOOK_MS });
  const regenerate = useAction(regenerateReport, { refreshes: [getReport] });
  const report = read.data;
  const isQueued = report?.isQueued;
  useEffect(() => setLookUntil(isQueued ? Date.now() + LOOKING_MS : 0), [isQueued]);

  const description = report && (
    <>
      {[report.pupil.name, report.age && t.age(report.age), term("mode", report.mode)].filter(Boolean).join(" · ")} ·{" "}
      <Time value={report.startedAt} /> · {t.versionNumber(report.version)}
    </>
  );
  const actions = report && <Actions report={report} onRegenerate={() => regenerate.mutate({ id })} />;
  return (
    <Page title={t.report} description={description} actions={actions}>
      <Failure error={regenerate.error} />
      <Loaded query={read}>
        {(shown) => (
          <>
            <Alert role="note" color="gray" icon={<Sparkles />} title={t.aiMade}>
              {t.aiMadeHelp}
            </Alert>
            <div className={classes.columns}>
              <ReportParts report={shown} />
              <Paper
                component="section"
                withBorder
                p="sm"
                className={classes.beside}
                aria-label={t.transcript}
                tabIndex={0}
              >
                <Title order={2} px="sm">
                  {t.transcript}
                </Title>
                <Text size="sm" c="dimmed" px="sm">
                  {t.transcriptHelp}
                </Text>
                <Transcript lines={shown.transcript} cited={cited} />
              </Paper>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
