import { Badge, Group, Paper, Text } from "@mantine/core";
import { uniq } from "es-toolkit";
import type { Passage } from "#contracts/knowledge";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { messages } from "./messages.ts";

export function Place({ title, headings, page }: Pick<Passage, "title" | "headings" | "page">) {
  const t = useMessages(messages);
  return [uniq([title, ...headings]).join(" › "), page && t.page(page)].filter(Boolean).join(" · ");
}

export function PassageView({ passage }: { passage: Passage }) {
  const t = useMessages(messages);
  return (
    <Paper withBorder p="md">
      <Group justify="space-between" gap="xs" mb="xs">
        <Text size="sm" c="dimmed">
          <Place {...passage} />
        </Text>
        {passage.audience === "staff" && (
          <Badge color="gray" variant="light" c="dark">
            {t.audiences.staff}
          </Badge>
        )}
      </Group>
      <Markdown>{passage.text}</Markdown>
    </Paper>
  );
}
