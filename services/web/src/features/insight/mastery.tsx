import { Box, Card, Group, Progress, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { MASTERED, type Mastery, type Suggestion } from "#contracts/insight";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Empty } from "../../ui/states.tsx";
import { Problem } from "./activity.tsx";
import { messages } from "./messages.ts";

export const colourOf = (known: number) => (known >= MASTERED ? "pine" : known >= 0.5 ? "blue" : "amber");
export const percent = (known: number) => Math.round(known * 100);

interface MasteryProps {
  mastery: Mastery[];
  suggestion?: Suggestion;
  /** What the reader can do with the suggested exercise. */
  action?: ReactNode;
}

/** A bar for each knowledge point, weakest first, and the exercise that follows from them. */
export function MasteryChart({ mastery, suggestion, action }: MasteryProps) {
  const t = useMessages(messages);
  return (
    <Section title={t.mastery}>
      {mastery.length === 0 ? (
        <Empty>{t.noMastery}</Empty>
      ) : (
        <Card>
          <Stack gap="xs">
            {mastery.map(({ id, name, known }) => (
              <Group key={id} gap="sm" wrap="nowrap">
                <Text size="sm" w="32%" maw={220}>
                  {name}
                </Text>
                <Progress
                  flex={1}
                  size={18}
                  radius="sm"
                  aria-label={name}
                  value={percent(known)}
                  color={`${colourOf(known)}.5`}
                />
                <Text size="sm" w={42} ta="right" fw={600}>
                  {percent(known)}%
                </Text>
              </Group>
            ))}
            <Text size="sm" c="dimmed">
              {t.masteryHint}
            </Text>
          </Stack>
        </Card>
      )}
      {suggestion && (
        <Card bg="pine.0" padding="md">
          <Group>
            <Box flex="1 1 16rem" miw={0}>
              <Text size="sm" fw={600} c="pine.8">
                {t.next(suggestion.point)}
              </Text>
              <Problem exercise={suggestion.exercise} />
            </Box>
            {action}
          </Group>
        </Card>
      )}
    </Section>
  );
}
