import { Image } from "@mantine/core";
import type { Exercise } from "#contracts/classroom";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { messages } from "../maths/messages.ts";

export function ExerciseFigure({ figure }: Pick<Exercise, "figure">) {
  const t = useMessages(messages);
  if (!figure) return null;
  // Figures are drawn for paper, so they keep a white ground.
  const { image, description = t.figure } = figure;
  return (
    <Image src={image} alt={description} w="auto" maw="100%" mah={320} mt="sm" fit="contain" radius="sm" bg="white" />
  );
}

export function Statement({ exercise }: { exercise: Pick<Exercise, "statement" | "figure"> }) {
  return (
    <div style={{ minWidth: 0 }}>
      <Markdown>{exercise.statement}</Markdown>
      <ExerciseFigure figure={exercise.figure} />
    </div>
  );
}
