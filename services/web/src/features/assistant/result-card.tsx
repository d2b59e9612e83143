import { Paper, Stack, Text } from "@mantine/core";
import type { ToolCard, View } from "#contracts/tools";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import type { CardProps } from "../chat/extension.ts";
import { DraftedExercise } from "./drafted-exercise.tsx";
import { messages } from "./messages.ts";
import { ResultTable } from "./result-table.tsx";

function Shown({ view }: { view: View }) {
  if (view.kind === "table") return <ResultTable {...view} />;
  if (view.kind === "exercise") return <DraftedExercise exercise={view.exercise} />;
  return (
    <div>
      <Text fw={600}>{view.title}</Text>
      <Markdown literal>{view.text}</Markdown>
    </div>
  );
}

export default function ResultCard({ data }: CardProps) {
  const t = useMessages(messages);
  const { title, views } = data as ToolCard;
  return (
    <Paper withBorder p="md">
      <Stack>
        {views.map((view, place) => (
          <Shown key={place} view={view} />
        ))}
        {views[0]?.kind !== "exercise" && (
          <Text size="xs" c="dimmed">
            {t.from(title)}
          </Text>
        )}
      </Stack>
    </Paper>
  );
}
