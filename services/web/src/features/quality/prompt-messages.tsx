import { Code, Stack, Text } from "@mantine/core";
import type { ChatMessage } from "#contracts/inference";

export const WRAPPED = { whiteSpace: "pre-wrap", overflowWrap: "anywhere" } as const;

/** A prompt exactly as the model was given it. */
export function PromptMessages({ prompt }: { prompt: ChatMessage[] }) {
  return (
    <Stack gap={4}>
      {prompt.map(({ role, content }, place) => (
        <div key={place}>
          <Text size="xs" c="dimmed">
            {role}
          </Text>
          <Code block style={WRAPPED}>
            {content}
          </Code>
        </div>
      ))}
    </Stack>
  );
}
