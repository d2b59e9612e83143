import { Card, NativeSelect, Table, Text } from "@mantine/core";
import { useState } from "react";
import { type Line, type ReportMode, reportMode } from "#contracts/reports";
import { measureAgreement, nextToCode, submitCodes, turnCode } from "#contracts/research";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Form } from "../../ui/form.tsx";
import { Page, Section } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { useTerm } from "../reports/terms.ts";
import { Transcript } from "../reports/transcript.tsx";
import { messages } from "./messages.ts";

const isTyped = ({ via }: Line) => via === "typed";

function Sheet({ id, transcript, remaining }: { id: string; transcript: Line[]; remaining: number }) {
  const t = useMessages(messages);
  const term = useTerm();
  const submit = useAction(submitCodes);
  const choices = [
    { value: "", label: t.choose },
    ...turnCode.options.map((value) => ({ value, label: term("step", value) })),
  ];
  const choice = (line: Line) =>
    isTyped(line) && (
      <NativeSelect
        name={`turn-${line.turn}`}
        aria-label={t.codeOf(line.turn)}
        data={choices}
        size="sm"
        maw={280}
        mt={6}
        required
      />
    );
  function send(field: (name: string) => string) {
    const codes = transcript.filter(isTyped).map(({ turn }) => ({ turn, code: turnCode.parse(field(`turn-${turn}`)) }));
    submit.mutate({ id, codes });
  }
  return (
    <Card>
      <Form label={t.submit} action={submit} disabled={submit.isSuccess} note={t.remaining(remaining)} onSubmit={send}>
        <Text size="sm" c="dimmed">
          {t.rule}
        </Text>
        <div>
          <Transcript lines={transcript} beside={choice} />
        </div>
      </Form>
    </Card>
  );
}

function Agreement() {
  const t = useMessages(messages);
  return (
    <Section title={t.agreement}>
      <Loaded query={useOperation(measureAgreement, {})} empty={t.noAgreement}>
        {({ items }) => {
          const body = items.map(({ colleague, turns, agreed, kappa }) => [
            colleague?.name ?? t.model,
            turns,
            `${Math.round((100 * agreed) / turns)}%`,
            kappa?.toFixed(2) ?? t.undefinedKappa,
          ]);
          return <Table data={{ head: [t.comparedWith, t.turns, t.agreed, "Cohen's κ"], body }} />;
        }}
      </Loaded>
    </Section>
  );
}

export default function CodingPage() {
  const t = useMessages(messages);
  const term = useTerm();
  const [mode, setMode] = useState<ReportMode>("philosophy");
  // Reading again by itself could swap the sheet under a coder's hands.
  const next = useOperation(nextToCode, { mode }, { staleTime: Number.POSITIVE_INFINITY });
  const modes = reportMode.options.map((value) => ({ value, label: term("mode", value) }));
  const actions = (
    <NativeSelect
      aria-label={t.mode}
      data={modes}
      value={mode}
      onChange={({ target }) => setMode(reportMode.parse(target.value))}
    />
  );
  return (
    <Page title={t.coding} description={t.codingHelp} actions={actions}>
      <Loaded query={next}>
        {({ sheet, remaining }) =>
          sheet ? <Sheet key={sheet.id} {...sheet} remaining={remaining} /> : <Empty>{t.allCoded}</Empty>
        }
      </Loaded>
      <Agreement />
    </Page>
  );
}
