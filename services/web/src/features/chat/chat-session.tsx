import { Button, Text } from "@mantine/core";
import { useMemo, useRef } from "react";
import { v4 as uuid } from "uuid";
import { getExercise } from "#contracts/classroom";
import type { Conversation } from "#contracts/conversation";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { Failure } from "../../ui/states.tsx";
import { ChatFrame } from "./chat-frame.tsx";
import { Composer, type ComposerHandle } from "./composer.tsx";
import { useEndOnLeaving } from "./end-on-leaving.ts";
import type { Outgoing } from "./exchange.ts";
import { type Chat, CurrentChat } from "./extension.ts";
import { Lines } from "./lines.tsx";
import { messages } from "./messages.ts";
import { Opening } from "./opening.tsx";
import { RestReminder } from "./rest-reminder.tsx";
import { Scroller } from "./scroller.tsx";
import { type useRecord, useTranscript } from "./use-transcript.ts";

export function ChatSession({
  conversation,
  record,
}: {
  conversation: Conversation;
  record: ReturnType<typeof useRecord>;
}) {
  const t = useMessages(messages);
  const isOwn = conversation.userId === useUser().id;
  const exercise = useOperation(getExercise, conversation.exerciseId ? { id: conversation.exerciseId } : null);
  const recorded = useMemo(
    () => [...(record.data?.pages ?? [])].reverse().flatMap((page) => page.messages),
    [record.data],
  );
  const { lines, post, withdraw } = useTranscript(conversation.id, recorded, isOwn);
  const composer = useRef<ComposerHandle>(null);

  const chat: Chat = {
    conversation,
    exercise: exercise.data,
    messages: lines.map(({ message }) => message),
    isReplying: lines.some(({ exchange }) => exchange && exchange.phase !== "done" && exchange.phase !== "refused"),
    isOwn,
    // `crypto.randomUUID` is missing over plain http; the library falls back to `getRandomValues`.
    send: (text, via = "typed") => void post({ id: uuid(), text, via, createdAt: new Date().toISOString() }),
    insert: (text) => composer.current?.insert(text),
  };

  useEndOnLeaving(chat);

  function edit({ id, text }: Outgoing) {
    withdraw(id);
    chat.insert(text);
  }

  return (
    <CurrentChat value={chat}>
      <ChatFrame>
        <Scroller returnOn={chat.messages.findLast(({ role }) => role === "user")?.id}>
          <Failure error={exercise.error} onRetry={exercise.refetch} />
          <Opening />
          {record.hasNextPage && (
            <Button
              variant="subtle"
              mx="auto"
              loading={record.isFetchingNextPage}
              onClick={() => record.fetchNextPage()}
            >
              {t.earlier}
            </Button>
          )}
          {record.isFetchNextPageError && <Failure error={record.error} />}
          <Lines lines={lines} onResend={post} onEdit={edit} />
        </Scroller>
        {isOwn ? (
          <Composer ref={composer} />
        ) : (
          <Text c="dimmed" ta="center" size="sm" p="md">
            {t.readOnly}
          </Text>
        )}
      </ChatFrame>
      {isOwn && <RestReminder />}
    </CurrentChat>
  );
}
