import { useEffect, useRef } from "react";
import { recordWait } from "#contracts/workings";
import { call } from "../../api/client.ts";
import { useChat } from "../chat/extension.ts";

/** Times each reply as the user lived it, network and drawing included. That is the figure which staff are shown. */
export default function Stopwatch() {
  const { conversation, messages, isOwn } = useChat();
  // A message that was there before this page was opened has no known start.
  const seen = useRef(new Set(messages.map(({ id }) => id))).current;
  const running = useRef(new Map<string, { sentAt: number; firstTextMs?: number }>()).current;

  useEffect(() => {
    if (!isOwn) return;
    for (const { id, role, replyTo = "", text, status, safetyLevel } of messages) {
      if (role === "user" && safetyLevel === null && !seen.has(id)) running.set(id, { sentAt: performance.now() });
      seen.add(id);
      const watch = running.get(replyTo);
      if (!watch) continue;
      const elapsedMs = Math.round(performance.now() - watch.sentAt);
      if (text) watch.firstTextMs ??= elapsedMs;
      if (status === "streaming") continue;
      running.delete(replyTo);
      const waited = { firstTextMs: watch.firstTextMs ?? elapsedMs, finishedMs: elapsedMs };
      // A lost measurement is nothing to trouble a pupil with.
      call(recordWait, { conversationId: conversation.id, messageId: id, ...waited }).catch(() => {});
    }
  }, [messages, isOwn, conversation.id, seen, running]);
  return null;
}
