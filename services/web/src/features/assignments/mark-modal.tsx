import { Alert, Badge, Group, List, NumberInput, Text, Textarea } from "@mantine/core";
import { useState } from "react";
import { confirmMarks, type Markbook, type MarkedWork } from "#contracts/marks";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { FormModal } from "../../ui/form.tsx";
import { Statement } from "../exercises/statement.tsx";
import { messages } from "./messages.ts";
import { Working } from "./working.tsx";
import { Written } from "./written.tsx";

interface MarkProps {
  book: Markbook;
  work: MarkedWork;
  at: number;
  onDone(outdated: number): void;
  onClose(): void;
}

export function MarkModal({ book, work, at, onDone, onClose }: MarkProps) {
  const t = useMessages(messages);
  const confirming = useAction(confirmMarks, { onSuccess: ({ outdated }) => onDone(outdated) });
  // What the teacher is reading stays put while the markbook behind it is read again.
  const [{ id: pupilId, name, revision, answers }] = useState(work);
  const [item, answer] = [book.items[at], answers[at]];
  if (!item || !answer) return null;
  const { exercise, fullMarks } = item;
  const { status, by, because, score, comment, drafted, lines, firstWrongStep, rubric } = answer.mark;

  function submit(field: (name: string) => string) {
    const decision = {
      pupilId,
      revision,
      exerciseId: exercise.id,
      score: Number(field("score")),
      comment: field("comment"),
    };
    confirming.mutate({ id: book.id, marks: [decision] });
  }
  return (
    <FormModal
      size="lg"
      title={`${name} · ${t.numbered(at + 1)}`}
      label={t.confirm}
      action={confirming}
      onSubmit={submit}
      onClose={onClose}
    >
      <Statement exercise={exercise} />
      {item.answer && (
        <Group gap="xs" c="pine.8" fw={600}>
          {t.key}
          <Markdown>{item.answer}</Markdown>
        </Group>
      )}
      <Written mode={exercise.mode} text={answer.text} />
      {lines && firstWrongStep !== undefined && <Working {...{ lines, firstWrongStep }} />}
      <Group gap="xs">
        <Badge color={status === "confirmed" ? "pine" : "amber"}>{t.status[status]}</Badge>
        {by && <Badge color={by === "model" ? "grape" : "gray"}>{t.by[by]}</Badge>}
      </Group>
      {because && <Alert color={because === "care" ? "red" : "amber"}>{t.because[because]}</Alert>}
      {rubric && (
        <List listStyleType="none" p={0} spacing={4}>
          {rubric.map(({ criterion, met, evidence }, place) => (
            <List.Item
              key={place}
              icon={
                <Badge w={72} color={met ? "pine" : "red"}>
                  {met ? t.met : t.unmet}
                </Badge>
              }
            >
              {criterion}
              <Text size="sm" c="dimmed">
                {evidence}
              </Text>
            </List.Item>
          ))}
        </List>
      )}
      <NumberInput
        required
        data-autofocus
        hideControls
        name="score"
        label={t.score(fullMarks)}
        min={0}
        max={fullMarks}
        defaultValue={score}
        clampBehavior="none"
      />
      <Textarea
        autosize
        minRows={2}
        maxLength={2000}
        name="comment"
        label={t.comment}
        description={drafted && t.drafted}
        defaultValue={comment}
      />
    </FormModal>
  );
}
