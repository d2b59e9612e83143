import { Badge, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type Claim, type PartName, partName, type Report, type Tally } from "#contracts/reports";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Figures } from "./figures.tsx";
import { messages } from "./messages.ts";
import { Quote, StepView } from "./quote.tsx";
import classes from "./report.module.css";
import { useTerm } from "./terms.ts";
import { useTopicName } from "./topics.ts";

const statusOf = ({ parts }: Report, part: PartName) => parts.find(({ name }) => name === part)?.status ?? "pending";

function Claims({ claims }: { claims: Claim[] }) {
  return claims.map(({ text, evidence }) => (
    <Stack key={`${text} ${evidence.turn}`} gap={4}>
      <Text>{text}</Text>
      <Quote of={evidence} />
    </Stack>
  ));
}

interface PartProps {
  report: Report;
  name: PartName;
  title: string;
  found: unknown[];
  children: ReactNode;
}

/** Says why it is empty or incomplete. With nothing to show until a model comes, it is left out. */
function Part({ report, name, title, found, children }: PartProps) {
  const t = useMessages(messages);
  const status = statusOf(report, name);
  if (status === "pending" && found.length === 0) return null;
  const isShort = status === "unreadable" || (status === "done" && found.length === 0);
  return (
    <Section title={title}>
      {children}
      {isShort && <Text c="dimmed">{t.status[status]}</Text>}
    </Section>
  );
}

function DataPoints({ mode, data, parts }: Report) {
  const t = useMessages(messages);
  const term = useTerm();
  const topicName = useTopicName(mode);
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
  const listed = (label: string, nameOf: (id: string) => string, tallies: Tally[] = []) =>
    tallies.length > 0 && (
      <Text size="sm">
        <b>{label}</b> {tallies.map(({ name, count }) => `${nameOf(name)} ×${count}`).join(" · ")}
      </Text>
    );
  return (
    <Section title={t.data}>
      <Figures items={figures} />
      {listed(t.moves, (id) => term("move", id), data.moves)}
      {listed(t.errors, (id) => term("detail", id), practice?.errors)}
      {listed(t.topics, topicName, data.topics)}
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
  const pending = partName.options.filter((name) => statusOf(report, name) === "pending").map((name) => t.parts[name]);
  const themes = [report.theme, report.question].filter((claim) => claim !== undefined);
  return (
    <Stack gap="xl">
      {pending.length > 0 && <Text c="dimmed">{t.pendingParts(pending)}</Text>}
      <Part report={report} name="theme" title={t.theme} found={themes}>
        <Claims claims={themes} />
      </Part>
      <Part report={report} name="concepts" title={t.concepts} found={[...concepts, ...words]}>
        {concepts.map(({ term, meaning, count, evidence }) => (
          <Stack key={term} gap={4}>
            <Text>
              <b>{term}</b> ×{count} · {meaning}
            </Text>
            <Quote of={evidence} />
          </Stack>
        ))}
        <Group gap={6}>
          {words.map(({ name, count }) => (
            <Badge key={name} variant="default" tt="none" fw={400}>
              {name} ×{count}
            </Badge>
          ))}
        </Group>
      </Part>
      <Part report={report} name="reasoning" title={t.reasoning} found={steps}>
        <ol className={classes.path}>
          {steps.map((step) => (
            <li key={`${step.kind} ${step.evidence.turn}`} data-changed={step.earlier && true}>
              <StepView step={step} />
            </li>
          ))}
        </ol>
      </Part>
      <Part report={report} name="reasoning" title={t.suggestions} found={suggestions}>
        <Claims claims={suggestions} />
      </Part>
      <DataPoints {...report} />
    </Stack>
  );
}
