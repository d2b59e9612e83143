import { Button, Group } from "@mantine/core";
import type { ToolCard } from "#contracts/tools";
import { type CardProps, useChat } from "../chat/extension.ts";

export default function ChoicesCard({ data, message }: CardProps) {
  const { messages, isOwn, isReplying, send } = useChat();
  const isOpen = isOwn && !isReplying && messages.at(-1)?.id === message.id;
  return (
    <Group gap="xs">
      {(data as ToolCard).labels.map((label) => (
        <Button key={label} variant="default" disabled={!isOpen} onClick={() => send(label, "tapped")}>
          {label}
        </Button>
      ))}
    </Group>
  );
}
