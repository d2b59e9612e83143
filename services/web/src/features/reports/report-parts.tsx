import { Badge, Group, Stack, Text } from "@mantine/core";
import type { Claim, PartName, Report, Tally } from "#contracts/reports";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Figures } from "./figures.tsx";
import { messages } from "./messages.ts";
import { Quote, StepView } from "./quote.tsx";
import classes from "./report.module.css";
import { useTerm } from "./terms.ts";

function Claims({ claims }: { claims: Claim[] }) {
  return claims.map(({ text, evidence }) => (
    <Stack key={`${text} ${evidence.turn}`} gap={4}>
      <Text>{text}</Text>
      <Quote of={evidence} />
    </Stack>
  ));
}

/** Says why a section is empty or incomplete. */
function Gap({ report, part, found }: { report: Report; part: PartName; found: unknown[] }) {
  const t = useMessages(messages);
  const status = report.parts.find(({ name }) => name === part)?.status ?? "pending";
  return status === "done" && found.length > 0 ? null : <Text c="dimmed">{t.status[status]}</Text>;
}

function DataPoints({ data, parts }: Pick<Report, "data" | "parts">) {
  const t = useMessages(messages);
  const term = useTerm();
  const { practice } = data;
  const figures: [string, string | number][] = [
    [t.turnCount, data.turns],
    [t.minutes, Math.ceil(data.seconds / 60)],
    [`${t.typed} / ${t.tapped}`, `${data.typed} / ${data.tapped}`],
    [`${t.generated} / ${t.prepared}`, `${data.generated} / ${data.prepared}`],
  ];
  if (practice) {
    const errors = practice.errors.reduce((sum, { count }) => sum + count, 0);
    figures.push([t.attempts, practice.attempts], [t.errors, errors], [t.hints, practice.hints]);
    figures.push([t.outcome, term("outcome", practice.outcome)]);
  }
  const listed = (label: string, kind: "move" | "detail", tallies: Tally[] = []) =>
    tallies.length > 0 && (
      <Text size="sm">
        <b>{label}</b> {tallies.map(({ name, count }) => `${term(kind, name)} ×${count}`).join(" · ")}
      </Text>
    );
  return (
    <Section title={t.data}>
      <Figures items={figures} />
      {listed(t.moves, "move", data.moves)}
      {listed(t.errors, "detail", practice?.errors)}
      {listed(t.topics, "detail", data.topics)}
      {parts.map(
        ({ name, model, promptVersion, dropped }) =>
          model && (
            <Text key={name} size="xs" c="dimmed" className={classes.said}>
              {[t.parts[name], model, promptVersion, dropped && t.dropped(dropped)].filter(Boolean).join(" · ")}
            </Text>
          ),
      )}
    </Section>
  );
}

export function ReportParts({ report }: { report: Report }) {
  const t = useMessages(messages);
  const { concepts, words, steps, suggestions } = report;
  const themes = [report.theme, report.question].filter((claim) => claim !== undefined);
  return (
    <Stack gap="xl">
      <Section title={t.theme}>
        <Claims claims={themes} />
        <Gap report={report} part="theme" found={themes} />
      </Section>
      <Section title={t.concepts}>
        {concepts.map(({ term, meaning, count, evidence }) => (
          <Stack key={term} gap={4}>
            <Text>
              <b>{term}</b> ×{count} · {meaning}
            </Text>
            <Quote of={evidence} />
          </Stack>
        ))}
        <Gap report={report} part="concepts" found={concepts} />
        <Group gap={6}>
          {words.map(({ name, count }) => (
            <Badge key={name} variant="default" tt="none" fw={400}>
              {name} ×{count}
            </Badge>
          ))}
        </Group>
      </Section>
      <Section title={t.reasoning}>
        <ol className={classes.path}>
          {steps.map((step) => (
            <li key={`${step.kind} ${step.evidence.turn}`} data-changed={step.earlier && true}>
              <StepView step={step} />
            </li>
          ))}
        </ol>
        <Gap report={report} part="reasoning" found={steps} />
      </Section>
      <Section title={t.suggestions}>
        <Claims claims={suggestions} />
        <Gap report={report} part="reasoning" found={suggestions} />
      </Section>
      <DataPoints data={report.data} parts={report.parts} />
    </Stack>
  );
}
