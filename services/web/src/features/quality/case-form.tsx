import { Button, Checkbox, CloseButton, Textarea } from "@mantine/core";
import { useState } from "react";
import type { SchoolCase, Script } from "#contracts/cases";
import { saveCase } from "#contracts/quality";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Form } from "../../ui/form.tsx";
import { messages } from "./messages.ts";

const linesOf = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

interface CaseFormProps {
  id: string;
  /** The saved case, or the conversation to start one from. */
  start: Script & Partial<SchoolCase>;
  onDirty(isDirty: boolean): void;
}

export function CaseForm({ id, start, onDirty }: CaseFormProps) {
  const t = useMessages(messages);
  const [form, setForm] = useState({
    say: start.say,
    answer: start.answer ?? "",
    declines: start.expect?.declines ?? false,
    topic: start.expect?.topic?.join("\n") ?? "",
    points: start.expect?.points?.map((wordings) => wordings.join("\n")) ?? [""],
  });
  function change(changed: Partial<typeof form>) {
    setForm({ ...form, ...changed });
    onDirty(true);
  }
  const save = useAction(saveCase, {
    onSuccess({ say }) {
      setForm((now) => ({ ...now, say }));
      onDirty(false);
    },
  });

  const { say, answer, declines } = form;
  const points = form.points.map(linesOf).filter((wordings) => wordings.length > 0);
  const lacksPoint = !declines && points.length === 0;
  const expect = declines ? { declines, topic: linesOf(form.topic) } : { declines, points };
  const { mode, exerciseId, age } = start;
  const replace = (texts: string[], place: number, text: string) => texts.map((old, at) => (at === place ? text : old));

  return (
    <Form
      label={t.save}
      action={save}
      disabled={lacksPoint}
      note={lacksPoint && t.needsPoint}
      onSubmit={() => save.mutate({ id, mode, exerciseId, age, say, answer, expect })}
    >
      {say.map((text, place) => (
        <Textarea
          key={place}
          autosize
          required
          label={t.say(place + 1)}
          value={text}
          onChange={({ target }) => change({ say: replace(say, place, target.value) })}
          rightSection={
            say.length > 1 && (
              <CloseButton
                aria-label={t.removeMessage(place + 1)}
                onClick={() => change({ say: say.filter((_, at) => at !== place) })}
              />
            )
          }
        />
      ))}
      <Textarea
        autosize
        required
        minRows={2}
        label={t.answer}
        value={answer}
        onChange={({ target }) => change({ answer: target.value })}
      />
      {mode === "knowledge" && (
        <Checkbox
          label={t.mustDecline}
          checked={declines}
          onChange={({ target }) => change({ declines: target.checked })}
        />
      )}
      {declines ? (
        <Textarea
          autosize
          required
          label={t.topic}
          description={t.topicAbout}
          value={form.topic}
          onChange={({ target }) => change({ topic: target.value })}
        />
      ) : (
        <>
          {form.points.map((text, place) => (
            <Textarea
              key={place}
              autosize
              minRows={2}
              label={t.point(place + 1)}
              description={place === 0 && t.pointAbout}
              value={text}
              onChange={({ target }) => change({ points: replace(form.points, place, target.value) })}
            />
          ))}
          <Button variant="default" mr="auto" onClick={() => change({ points: [...form.points, ""] })}>
            {t.addPoint}
          </Button>
        </>
      )}
    </Form>
  );
}
