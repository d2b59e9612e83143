import { Badge, Group, Stack, Text } from "@mantine/core";
import type { OutputOf } from "#contracts";
import type { listReports } from "#contracts/reports";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { LinkCard } from "../../ui/link-card.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";
import { colourOf, useTerm } from "./terms.ts";

type Listed = OutputOf<typeof listReports>["items"][number];

const isTurningPoint = (step: string) => step.startsWith("view-") || step === "solved";

function Row({ id, title, pupil, mode, age, turns, startedAt, steps, isPending }: Listed) {
  const t = useMessages(messages);
  const term = useTerm();
  const badges = (
    <Group gap={6}>
      {steps.filter(isTurningPoint).map((step) => (
        <Badge key={step} variant="filled" color={colourOf(step)}>
          {term("step", step)}
        </Badge>
      ))}
      {isPending && <Badge variant="default">{t.awaitsModel}</Badge>}
    </Group>
  );
  return (
    <LinkCard
      to={`/reports/${id}`}
      title={<Markdown literal>{title.replaceAll("\n", " ") || t.report}</Markdown>}
      aside={badges}
    >
      <Text size="sm" c="dimmed">
        {[pupil.name, age && t.age(age), term("mode", mode), t.turns(turns)].filter(Boolean).join(" · ")} ·{" "}
        <Time value={startedAt} />
      </Text>
    </LinkCard>
  );
}

export function ReportList({ items }: { items: Listed[] }) {
  return (
    <Stack gap="xs">
      {items.map((item) => (
        <Row key={item.id} {...item} />
      ))}
    </Stack>
  );
}
