import { ActionIcon, Alert, Button, Group, Stack, Text, TextInput } from "@mantine/core";
import { ThumbsDown, ThumbsUp } from "lucide-react";
import { useState } from "react";
import type { Message } from "#contracts/conversation";
import { listRatings, MAX_REASON_LENGTH, type Rating, rateReply, rating } from "#contracts/quality";
import { refresh, useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Failure } from "../../ui/states.tsx";
import { useChat } from "../chat/extension.ts";
import { messages } from "./messages.ts";

const ICONS = { up: ThumbsUp, down: ThumbsDown };

export default function Thumbs({ message }: { message: Message }) {
  const { conversation, isOwn } = useChat();
  return isOwn && message.replyTo ? <OwnThumbs conversationId={conversation.id} messageId={message.id} /> : null;
}

function OwnThumbs(key: { conversationId: string; messageId: string }) {
  const t = useMessages(messages);
  const given = useOperation(listRatings, { conversationId: key.conversationId }, { staleTime: Infinity });
  const rate = useAction(rateReply, { onSuccess: () => refresh(listRatings), refreshes: [] });
  const current = rate.isPending
    ? rate.variables.rating
    : given.data?.items.find(({ messageId }) => messageId === key.messageId)?.rating;
  const choose = (chosen: Rating) =>
    rate.isPending || rate.mutate({ ...key, rating: chosen === current ? null : chosen });
  const isTold = rate.isSuccess && Boolean(rate.variables.reason);
  const isAsking = rate.variables?.rating === "down" && current === "down" && !isTold;

  return (
    <>
      {rating.options.map((option) => {
        const Icon = ICONS[option];
        const isChosen = option === current;
        return (
          <ActionIcon
            key={option}
            size={44}
            variant={isChosen ? "light" : "subtle"}
            color={isChosen ? "pine" : "gray"}
            aria-label={t[option]}
            aria-pressed={isChosen}
            onClick={() => choose(option)}
          >
            <Icon size={18} />
          </ActionIcon>
        );
      })}
      {(isAsking || isTold || rate.error) && (
        <Stack w="100%" gap="xs" style={{ order: 1 }}>
          {isAsking && (
            <Reason isPending={rate.isPending} onGive={(reason) => rate.mutate({ ...key, rating: "down", reason })} />
          )}
          {rate.data?.support ? (
            <Alert color="amber">
              <Markdown>{rate.data.support}</Markdown>
            </Alert>
          ) : (
            isTold && (
              <Text role="status" c="dimmed">
                {t.thanks}
              </Text>
            )
          )}
          <Failure error={rate.error} />
        </Stack>
      )}
    </>
  );
}

function Reason({ isPending, onGive }: { isPending: boolean; onGive(reason: string): void }) {
  const t = useMessages(messages);
  const [typed, setTyped] = useState("");
  return (
    <>
      <Group gap="xs">
        {t.reasons.map((reason) => (
          <Button key={reason} variant="default" disabled={isPending} onClick={() => onGive(reason)}>
            {reason}
          </Button>
        ))}
      </Group>
      <Group gap="xs" wrap="nowrap" align="flex-end">
        <TextInput
          flex={1}
          label={t.why}
          maxLength={MAX_REASON_LENGTH}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button variant="light" disabled={isPending || !typed.trim()} onClick={() => onGive(typed)}>
          {t.send}
        </Button>
      </Group>
    </>
  );
}
