import { Badge, Group, Stack } from "@mantine/core";
import type { RunCard as Run } from "#contracts/code-tutoring";
import { useMessages } from "../../language/language.ts";
import type { CardProps } from "../chat/extension.ts";
import { messages } from "./messages.ts";
import { Case, Printed } from "./printed.tsx";

/** What happened when the tutor ran the pupil's program. */
export default function RunCard({ data }: CardProps) {
  const t = useMessages(messages);
  const { tests, failing, output, marked } = data as Run;
  return (
    <Stack gap="xs" my="xs">
      {(tests || marked) && (
        <Group gap="xs">
          {tests && (
            <Badge size="lg" color={tests.passed === tests.total ? "pine" : "gray"}>
              {t.passed(tests.passed, tests.total)}
            </Badge>
          )}
          {marked && (
            <Badge size="lg" color="amber">
              {t.lookAt(marked.from, marked.to)}
            </Badge>
          )}
        </Group>
      )}
      {failing && <Case {...failing} />}
      {output && <Printed label={t.output}>{output}</Printed>}
    </Stack>
  );
}
