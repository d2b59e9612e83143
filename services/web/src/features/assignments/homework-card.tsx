import { Badge, Button, Card, Group, Paper, Stack, Text, Textarea, Title } from "@mantine/core";
import { Lightbulb } from "lucide-react";
import { lazy, Suspense } from "react";
import { Link } from "react-router";
import { MAX_TEXT_LENGTH } from "#contracts";
import type { HomeworkItem } from "#contracts/assignments";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Loading } from "../../ui/states.tsx";
import { Statement } from "../exercises/statement.tsx";
import { FormulaInput } from "../maths/formula-button.tsx";
import { messages } from "./messages.ts";
import { Written } from "./written.tsx";

const Editor = lazy(async () => ({ default: (await import("../code/editor.tsx")).Editor }));

interface CardProps {
  item: HomeworkItem;
  number: number;
  /** Present while the pupil may write. */
  writing?: { text: string; onChange(text: string): void };
  /** Present for the pupil themself. */
  onAsk?(): void;
}

function AnswerField({
  item: { exercise },
  writing: { text, onChange },
}: Required<Pick<CardProps, "item" | "writing">>) {
  const t = useMessages(messages);
  if (exercise.language) {
    return (
      <Suspense fallback={<Loading />}>
        <Editor language={exercise.language} source={text} marked={undefined} readOnly={false} onChange={onChange} />
      </Suspense>
    );
  }
  return (
    <>
      <Group gap={4} align="flex-end" wrap="nowrap">
        <Textarea
          autosize
          flex={1}
          size="lg"
          minRows={2}
          maxLength={MAX_TEXT_LENGTH}
          aria-label={t.myAnswer}
          placeholder={t.myAnswer}
          value={text}
          onChange={({ target }) => onChange(target.value)}
        />
        <FormulaInput insert={(formula) => onChange(text + formula)} />
      </Group>
      {text.includes("\\(") && <Written mode="maths" text={text} />}
    </>
  );
}

export function HomeworkCard({ item, number, writing, onAsk }: CardProps) {
  const t = useMessages(messages);
  const { exercise, fullMarks, text, mark, released, conversationId } = item;
  return (
    <Card component="section" aria-label={t.numbered(number)} fz="lg">
      <Stack gap="sm">
        <Group gap="sm">
          <Title order={2}>{t.numbered(number)}</Title>
          {mark && (
            <Badge size="lg" color={mark.score === fullMarks ? "pine" : "amber"}>
              {t.outOf(mark.score, fullMarks)}
            </Badge>
          )}
          {onAsk ? (
            <Button ml="auto" variant="light" leftSection={<Lightbulb size={16} />} onClick={onAsk}>
              {t.askTutor}
            </Button>
          ) : (
            conversationId && (
              <Button ml="auto" variant="light" component={Link} to={`/chat/${conversationId}`}>
                {t.seeLesson}
              </Button>
            )
          )}
        </Group>
        <Statement exercise={exercise} />
        {writing ? (
          <AnswerField {...{ item, writing }} />
        ) : (
          text !== undefined && <Written mode={exercise.mode} text={text} />
        )}
        {mark?.comment && (
          <Paper bg="amber.0" p="sm">
            <Text size="sm" c="dimmed">
              {mark.drafted ? t.drafted : t.comment}
            </Text>
            <Markdown>{mark.comment}</Markdown>
          </Paper>
        )}
        {(released?.answer ?? released?.solution) && (
          <Paper bg="pine.0" p="sm">
            <Text size="sm" c="dimmed">
              {t.solution}
            </Text>
            {released.answer && <Markdown>{released.answer}</Markdown>}
            {released.solution && <Written mode={exercise.mode} text={released.solution} />}
          </Paper>
        )}
      </Stack>
    </Card>
  );
}
