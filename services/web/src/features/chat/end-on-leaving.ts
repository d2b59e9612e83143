import { useEffect, useEffectEvent } from "react";
import { endConversation } from "#contracts/conversation";
import { call } from "../../api/client.ts";
import type { Chat } from "./extension.ts";

/**
 * Ends the conversation when its owner goes to another page, so that its profile and report need not wait for it to go
 * idle. A closed tab, a reply under way and a failed request are all left to that wait.
 */
export function useEndOnLeaving({ conversation, isOwn, isReplying, messages }: Chat): void {
  const leave = useEffectEvent(() => {
    if (isOwn && !isReplying && messages.length > 0) call(endConversation, { id: conversation.id }).catch(() => {});
  });
  useEffect(() => () => leave(), []);
}
