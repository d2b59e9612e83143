import { Badge } from "@mantine/core";
import type { CallStatus } from "#contracts/tools";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

const COLOURS: Partial<Record<CallStatus, string>> = { done: "pine", waiting: "amber", failed: "red", unknown: "red" };

export function StatusBadge({ status }: { status: CallStatus }) {
  return (
    <Badge color={COLOURS[status] ?? "gray"} flex="none">
      {useMessages(messages).status[status]}
    </Badge>
  );
}
