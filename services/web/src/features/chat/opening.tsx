import { Button, Group, Stack, Text, Title } from "@mantine/core";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Tile } from "../../ui/tile.tsx";
import classes from "./chat.module.css";
import { useChat, useMode } from "./extension.ts";
import { messages } from "./messages.ts";
import { Slot } from "./slot.tsx";

/** What stands above the first message: the exercise, or else a welcome while there is none. */
export function Opening() {
  const t = useMessages(messages);
  const language = useLanguage();
  const { conversation, exercise, messages: said, isOwn, send } = useChat();
  const mode = useMode(conversation.mode);
  const isFresh = isOwn && said.length === 0;

  if (exercise) {
    return (
      <>
        <section className={classes.exercise} aria-label={t.exercise}>
          <Text size="sm" fw={600} c="pine">
            {t.exercise}
          </Text>
          <Markdown>{exercise.statement}</Markdown>
          <Slot name="opening" />
        </section>
        {isFresh && (
          <Text c="dimmed" ta="center">
            {t.yourIdea}
          </Text>
        )}
      </>
    );
  }
  if (!isFresh || !mode || conversation.exerciseId) return null;
  return (
    <Stack align="center" ta="center" my="auto" gap="lg">
      <Tile icon={mode.icon} color={mode.color} size={88} />
      <Title order={2} fz="1.6rem" textWrap="balance">
        {mode.welcome[language]}
      </Title>
      <Group justify="center" gap="xs">
        {mode.starters?.[language].map((starter) => (
          <Button
            key={starter}
            variant="default"
            size="md"
            radius="xl"
            fw={400}
            h="auto"
            mih={44}
            py={8}
            styles={{ label: { whiteSpace: "normal", lineHeight: 1.5 } }}
            onClick={() => send(starter, "tapped")}
          >
            {starter}
          </Button>
        ))}
      </Group>
      <Slot name="opening" />
    </Stack>
  );
}
