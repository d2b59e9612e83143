import { Button, Checkbox, CloseButton, Group, Stack, Textarea } from "@mantine/core";
import { Plus } from "lucide-react";
import type { CodeTest } from "#contracts/code";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

export const NEW_TEST: CodeTest = { stdin: "", stdout: "", hidden: false };
const box = { autosize: true, maxRows: 6, flex: "1 1 9rem", styles: { input: { fontFamily: "monospace" } } };

export function TestsField({ tests, onChange }: { tests: CodeTest[]; onChange(tests: CodeTest[]): void }) {
  const t = useMessages(messages);
  return (
    <Stack gap="xs">
      {tests.map((test, at) => {
        const change = (fields: Partial<CodeTest>) => onChange(tests.with(at, { ...test, ...fields }));
        const fields: [name: string, label: string, value: string][] =
          "call" in test
            ? [
                ["call", t.call, test.call],
                ["returns", t.returns, test.returns],
              ]
            : [
                ["stdin", t.input, test.stdin],
                ["stdout", t.output, test.stdout],
              ];
        return (
          <Group key={at} align="flex-end" gap="xs">
            {fields.map(([name, label, value]) => (
              <Textarea
                {...box}
                key={name}
                label={`${label} ${at + 1}`}
                value={value}
                onChange={({ target }) => change({ [name]: target.value })}
              />
            ))}
            <Checkbox
              mb={8}
              label={t.hidden}
              checked={test.hidden}
              onChange={({ target }) => change({ hidden: target.checked })}
            />
            <CloseButton mb={4} aria-label={`${t.remove} ${at + 1}`} onClick={() => onChange(tests.toSpliced(at, 1))} />
          </Group>
        );
      })}
      <Button
        variant="subtle"
        mr="auto"
        leftSection={<Plus size={16} />}
        onClick={() => onChange([...tests, NEW_TEST])}
      >
        {t.addTest}
      </Button>
    </Stack>
  );
}
