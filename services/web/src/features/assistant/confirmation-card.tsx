import { Button, Group, Paper, Stack, Table, Text } from "@mantine/core";
import { useEffect } from "react";
import { getToolCall, referenceOf, type ToolCard } from "#contracts/tools";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Failure } from "../../ui/states.tsx";
import { type CardProps, useChat } from "../chat/extension.ts";
import { messages } from "./messages.ts";
import { StatusBadge } from "./status-badge.tsx";

/** Shows all that would be sent. The decision is a message, so the conversation records it and its outcome. */
export default function ConfirmationCard({ data }: CardProps) {
  const t = useMessages(messages);
  const { id, title, input } = data as ToolCard;
  const { isOwn, isReplying, send } = useChat();
  const { data: call, error, refetch } = useOperation(getToolCall, isOwn ? { id } : null);
  const isWaiting = call?.status === "waiting";
  useEffect(() => {
    if (isWaiting && !isReplying) void refetch();
  }, [isWaiting, isReplying, refetch]);

  const decide = (word: string) => () => send(`${word} ${referenceOf(id)}`, "tapped");
  return (
    <Paper withBorder p="md">
      <Stack gap="sm">
        <Group justify="space-between" wrap="nowrap">
          <Text fw={600}>{title}</Text>
          {call && <StatusBadge status={call.status} />}
        </Group>
        <Table variant="vertical" layout="fixed" style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
          <Table.Tbody>
            {Object.entries(JSON.parse(input)).map(([name, value]) => (
              <Table.Tr key={name}>
                <Table.Th scope="row" w="30%">
                  {name}
                </Table.Th>
                <Table.Td>{String(value)}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
        <Failure error={error} onRetry={() => refetch()} />
        {isWaiting && (
          <Group justify="flex-end" gap="xs">
            <Button variant="default" disabled={isReplying} onClick={decide(t.cancel)}>
              {t.cancel}
            </Button>
            <Button disabled={isReplying} onClick={decide(t.confirm)}>
              {t.confirm}
            </Button>
          </Group>
        )}
      </Stack>
    </Paper>
  );
}
