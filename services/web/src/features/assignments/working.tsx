import { Badge, Group, Paper } from "@mantine/core";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { messages } from "./messages.ts";

/** Lines of a pupil's maths, with the first that does not follow picked out. */
export function Working({ lines, firstWrongStep }: { lines: string[]; firstWrongStep?: number }) {
  const t = useMessages(messages);
  return (
    <Paper bg="gray.0" p="xs" maw="100%">
      {lines.map(
        (latex, step) =>
          latex && (
            <Group key={step} gap="sm" px="xs" py={2} bdrs="sm" bg={step === firstWrongStep ? "amber.1" : undefined}>
              <Markdown>{`\\(${latex}\\)`}</Markdown>
              {step === firstWrongStep && (
                <Badge color="amber" variant="filled">
                  {t.wrongHere}
                </Badge>
              )}
            </Group>
          ),
      )}
    </Paper>
  );
}
