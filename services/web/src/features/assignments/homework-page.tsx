import { Alert, Button, Group, Stack, Text } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { useState } from "react";
import { useParams, useSearchParams } from "react-router";
import type { OutputOf } from "#contracts";
import { getHomework, handIn, saveDraft } from "#contracts/assignments";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { Page } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { useOpenConversation } from "../chat/open-conversation.ts";
import { HomeworkCard } from "./homework-card.tsx";
import { HomeworkState } from "./homework-list.tsx";
import { CAME_FROM_HOMEWORK } from "./lesson-actions.tsx";
import { messages } from "./messages.ts";

const SAVE_AFTER_MS = 2_000;

function Homework({ homework, isOwn }: { homework: OutputOf<typeof getHomework>; isOwn: boolean }) {
  const t = useMessages(messages);
  const { id, title, dueAt, items, mayHandIn, handedInAt } = homework;
  const [texts, setTexts] = useState(items.map(({ draft, text }) => draft ?? text ?? ""));
  const [isAsking, setAsking] = useState(false);
  const workOf = (written: string[]) => ({
    id,
    answers: items.map(({ exercise }, at) => ({ exerciseId: exercise.id, text: written[at] ?? "" })),
  });
  const saving = useAction(saveDraft, { refreshes: [] });
  const save = useDebouncedCallback((written: string[]) => saving.mutate(workOf(written)), {
    delay: SAVE_AFTER_MS,
    flushOnUnmount: true,
  });
  const handing = useAction(handIn);
  const lesson = useOpenConversation();

  function write(at: number, text: string) {
    setTexts(texts.with(at, text));
    save(texts.with(at, text));
  }
  function send() {
    // Saved first, so that the answers survive a hand-in that fails.
    save.flush();
    setAsking(false);
    handing.mutate(workOf(texts));
  }
  const blanks = texts.filter((text) => text.trim() === "").length;
  const isHandedIn = handedInAt !== undefined && items.every(({ text }, at) => text === texts[at]);

  return (
    <Page
      title={title}
      description={
        <>
          {t.due} <Time value={dueAt} />
        </>
      }
      actions={<HomeworkState {...homework} />}
    >
      <Stack>
        {mayHandIn && items.some(({ exercise }) => exercise.mode === "maths") && <Text c="dimmed">{t.answerHint}</Text>}
        <Failure error={lesson.error} />
        {items.map((item, at) => {
          const { id: exerciseId, mode } = item.exercise;
          function ask() {
            sessionStorage.setItem(CAME_FROM_HOMEWORK + exerciseId, id);
            lesson.mutate({ mode, exerciseId });
          }
          const writing = mayHandIn
            ? { text: texts[at] ?? "", onChange: (text: string) => write(at, text) }
            : undefined;
          return (
            <HomeworkCard key={exerciseId} {...{ item, writing }} number={at + 1} onAsk={isOwn ? ask : undefined} />
          );
        })}
        {handing.data?.support && (
          <Alert color="blue">
            <Markdown>{handing.data.support}</Markdown>
          </Alert>
        )}
        <Failure error={handing.error ?? saving.error} />
        {isOwn && (
          <Group justify="flex-end">
            <Text role="status" c="dimmed">
              {isHandedIn ? t.received : saving.isSuccess && t.saved}
            </Text>
            {mayHandIn && (
              <Button
                size="lg"
                disabled={isHandedIn || blanks === items.length}
                loading={handing.isPending}
                onClick={blanks > 0 ? () => setAsking(true) : send}
              >
                {handedInAt ? t.handInAgain : t.handIn}
              </Button>
            )}
          </Group>
        )}
      </Stack>
      <Confirm opened={isAsking} title={t.handIn} label={t.handIn} onConfirm={send} onClose={() => setAsking(false)}>
        {t.blanks(blanks)}
      </Confirm>
    </Page>
  );
}

export default function HomeworkPage() {
  const { id = "" } = useParams();
  const pupilId = useSearchParams()[0].get("pupil") ?? undefined;
  const reading = useOperation(getHomework, { id, pupilId }, { staleTime: 0 });
  // The answers start from what is read, and a copy from before the last visit would undo what was typed in it.
  const fresh = reading.isFetchedAfterMount ? reading : { ...reading, data: undefined };
  return <Loaded query={fresh}>{(homework) => <Homework key={id} homework={homework} isOwn={!pupilId} />}</Loaded>;
}
