import type { Message } from "#contracts/conversation";
import { useChat } from "../chat/extension.ts";
import { TimelineButton } from "./timeline.tsx";

export default function TimelineAction({ message }: { message: Message }) {
  const { conversation } = useChat();
  return message.replyTo ? <TimelineButton conversationId={conversation.id} messageId={message.id} /> : null;
}
