import { Alert, Text } from "@mantine/core";
import { HeartHandshake } from "lucide-react";
import { listGuardianNotices } from "#contracts/incidents";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Failure } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

const SHOWN_AFTER_CLOSING_MS = 30 * 24 * 3_600_000;

export default function GuardianNotices() {
  const t = useMessages(messages);
  const { data, error } = useOperation(listGuardianNotices, {}, { refetchInterval: 60_000 });
  if (!data) return <Failure error={error} />;
  return data.items
    .filter(
      ({ status, createdAt }) => status !== "closed" || Date.now() - Date.parse(createdAt) < SHOWN_AFTER_CLOSING_MS,
    )
    .map(({ id, childName, level, status, createdAt }) => (
      <Alert
        key={id}
        color={level === "escalate" ? "red" : "blue"}
        icon={<HeartHandshake />}
        title={t.notice(childName)}
      >
        <Text>{t.noticeBody}</Text>
        <Text size="sm" mt="xs">
          <Time value={createdAt} /> · {t.status[status]}
        </Text>
      </Alert>
    ));
}
