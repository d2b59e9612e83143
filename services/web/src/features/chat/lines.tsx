import { Button, Group, Stack, VisuallyHidden } from "@mantine/core";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Failure } from "../../ui/states.tsx";
import type { Line, Outgoing } from "./exchange.ts";
import classes from "./lines.module.css";
import { messages } from "./messages.ts";
import { Reply } from "./reply.tsx";

interface LinesProps {
  lines: Line[];
  onResend(sent: Outgoing): void;
  onEdit(sent: Outgoing): void;
}

export function Lines({ lines, onResend, onEdit }: LinesProps) {
  const t = useMessages(messages);
  return (
    <div role="log" className={classes.lines}>
      {lines.map(({ key, message, exchange }) => {
        if (message.role === "user") {
          return (
            <article key={key} className={classes.said} data-role="user">
              <VisuallyHidden>{t.you}</VisuallyHidden>
              <Markdown literal>{message.text}</Markdown>
            </article>
          );
        }
        if (exchange?.phase !== "refused") return <Reply key={key} message={message} phase={exchange?.phase} />;
        return (
          <Stack key={key} gap="xs" ml="auto">
            <Failure error={exchange.refusal} />
            <Group gap="xs" justify="flex-end">
              <Button variant="default" size="md" onClick={() => onEdit(exchange.sent)}>
                {t.edit}
              </Button>
              <Button variant="light" size="md" onClick={() => onResend(exchange.sent)}>
                {t.resend}
              </Button>
            </Group>
          </Stack>
        );
      })}
    </div>
  );
}
