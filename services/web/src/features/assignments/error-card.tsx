import { Badge, Card, Group, Stack, Text, Title } from "@mantine/core";
import type { Review } from "#contracts/insight";
import { useMessages } from "../../language/language.ts";
import { Statement } from "../exercises/statement.tsx";
import { messages } from "./messages.ts";
import { Working } from "./working.tsx";

type Reviewed = Review["exercises"][number];

export const isShared = ({ pupils }: Reviewed["errors"][number]) => pupils >= 2;

/** Its type follows the size of the text around it, so the same card serves the projector. */
export function ErrorCard({ reviewed, order }: { reviewed: Reviewed; order: 2 | 3 }) {
  const t = useMessages(messages);
  const { number, exercise, points, right, marked, errors } = reviewed;
  const shown = errors.some(isShared) ? errors.filter(isShared) : errors;
  return (
    <Card component="section" aria-label={t.numbered(number)}>
      <Stack gap="sm">
        <Group gap="sm">
          <Title order={order} fz="1.1em">
            {t.numbered(number)}
          </Title>
          <Text fz="0.85em" c="dimmed">
            {[...points, ...(marked > 0 ? [t.rightOf(right, marked)] : [])].join(" · ")}
          </Text>
        </Group>
        <Statement exercise={exercise} />
        {shown.slice(0, 2).map(({ name, advice, pupils, examples }, at) => (
          <Stack key={at} gap={6}>
            <Group gap="xs">
              <b>{name}</b>
              <Badge color="amber" size="lg">
                {t.pupils(pupils)}
              </Badge>
            </Group>
            <Group gap="xs" align="flex-start">
              {examples.map((example) => (
                <Working key={example.lines.join()} {...example} />
              ))}
            </Group>
            <Text fz="1em" c="pine.8">
              {advice}
            </Text>
          </Stack>
        ))}
      </Stack>
    </Card>
  );
}
