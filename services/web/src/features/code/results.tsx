import { Badge, Card, Group, Stack, Text } from "@mantine/core";
import { Check, X } from "lucide-react";
import type { OutputOf } from "#contracts";
import type { Fault, runCode, TestReport } from "#contracts/code";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";
import { Case, Printed } from "./printed.tsx";

function Explained({ fault: { line, explanation } }: { fault: Fault }) {
  const t = useMessages(messages);
  return (
    <Text size="sm">
      {line && <b>{t.atLine(line)} · </b>}
      {explanation}
    </Text>
  );
}

export function RunResult({ run: { verdict, stdout, stderr, fault } }: { run: OutputOf<typeof runCode> }) {
  const t = useMessages(messages);
  return (
    <Card padding="md">
      <Stack gap="xs">
        <Badge size="lg" color={verdict === "ok" ? "pine" : "amber"}>
          {t.outcome[verdict]}
        </Badge>
        {fault && <Explained fault={fault} />}
        {(stdout || !fault) && <Printed label={t.output}>{stdout}</Printed>}
        {stderr && <Printed label={t.ownWords}>{stderr}</Printed>}
      </Stack>
    </Card>
  );
}

export function TestResults({ report: { passed, passedCount, results } }: { report: TestReport }) {
  const t = useMessages(messages);
  // One compile error fails every test alike.
  const uncompiled = results.every(({ outcome }) => outcome === "compile_error") ? results[0]?.fault : undefined;
  return (
    <Card padding="md">
      <Stack gap="sm">
        <Badge size="lg" color={passed ? "pine" : "amber"}>
          {uncompiled ? t.outcome.compile_error : t.passed(passedCount, results.length)}
        </Badge>
        {uncompiled ? (
          <Explained fault={uncompiled} />
        ) : (
          results.map(({ index, hidden, outcome, fault, shown }) => (
            <Stack key={index} gap={4}>
              <Group gap={6} c={outcome === "passed" ? "pine.7" : "amber.8"}>
                {outcome === "passed" ? <Check size={18} /> : <X size={18} />}
                <Text size="sm" fw={600}>
                  {t.testName(index + 1, hidden)} · {t.outcome[outcome]}
                </Text>
              </Group>
              {fault && <Explained fault={fault} />}
              {shown?.difference && <Text size="sm">{shown.difference.explanation}</Text>}
              {shown && outcome !== "passed" && <Case {...shown} />}
            </Stack>
          ))
        )}
      </Stack>
    </Card>
  );
}
