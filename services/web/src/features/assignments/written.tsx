import { Code, Paper, Text } from "@mantine/core";
import type { Exercise } from "#contracts/classroom";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { messages } from "./messages.ts";

/** An answer, or a reference solution, as it was written. */
export function Written({ mode, text = "" }: { mode: Exercise["mode"]; text?: string }) {
  const t = useMessages(messages);
  if (text.trim() === "") return <Text c="dimmed">{t.unanswered}</Text>;
  return mode === "code" ? (
    <Code block tabIndex={0}>
      {text}
    </Code>
  ) : (
    <Paper bg="gray.0" p="sm">
      <Markdown literal>{text}</Markdown>
    </Paper>
  );
}
