import { Button, Card, Stack, Text } from "@mantine/core";
import { Link, useParams } from "react-router";
import { traceConcepts } from "#contracts/reports";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page, Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";
import { Quote, StepView } from "./quote.tsx";
import classes from "./report.module.css";

export default function ConceptsPage() {
  const t = useMessages(messages);
  const { pupilId = "" } = useParams();
  const trace = useOperation(traceConcepts, { pupilId });
  const title = trace.data ? t.conceptsOf(trace.data.pupil.name) : t.conceptsLink;
  const actions = (
    <Button variant="default" component={Link} to={`/reports?pupil=${pupilId}`}>
      {t.onePupil}
    </Button>
  );
  return (
    <Page title={title} description={t.conceptsHelp} actions={actions}>
      <Loaded query={{ ...trace, data: trace.data?.concepts }} empty={t.noConcepts}>
        {(concepts) =>
          concepts.map(({ term, moments }) => (
            <Card key={term}>
              <Section title={term} actions={<Text c="dimmed">{t.conversationCount(moments.length)}</Text>}>
                <ol className={`${classes.path} ${classes.across}`}>
                  {moments.map(({ reportId, at, meaning, evidence, changes }) => (
                    <li key={reportId} data-changed={changes.length > 0 || undefined}>
                      <Stack gap={6}>
                        <Text size="sm" c="dimmed">
                          <Time value={at} />
                        </Text>
                        <Text fw={600}>{meaning}</Text>
                        {changes.length === 0 && <Quote of={evidence} reportId={reportId} />}
                        {changes.map((step) => (
                          <StepView key={step.evidence.turn} step={step} reportId={reportId} />
                        ))}
                      </Stack>
                    </li>
                  ))}
                </ol>
              </Section>
            </Card>
          ))
        }
      </Loaded>
    </Page>
  );
}
