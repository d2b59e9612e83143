import { Anchor, Button, Group, Paper, SimpleGrid, Text } from "@mantine/core";
import { Link } from "react-router";
import { closeTalkPeriod, listTalkPeriods, openTalkPeriod } from "#contracts/philosophy";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

interface PeriodsProps {
  /** Classes or children. */
  talkers: { id: string; name: string }[];
  as: "classId" | "pupilId";
}

function Period({ id, name, as, closesAt }: { id: string; name: string; as: PeriodsProps["as"]; closesAt?: string }) {
  const t = useMessages(messages);
  const open = useAction(openTalkPeriod, { refreshes: [listTalkPeriods] });
  const close = useAction(closeTalkPeriod, { refreshes: [listTalkPeriods] });
  return (
    <Paper withBorder p="md" radius="lg" role="group" aria-label={name}>
      <Group justify="space-between" wrap="nowrap">
        <div>
          <Text fw={600}>{name}</Text>
          <Text role="status" size="sm" c={closesAt ? "pine" : "dimmed"}>
            {closesAt ? (
              <>
                {t.openUntil} <Time value={closesAt} />
              </>
            ) : (
              t.notOpen
            )}
          </Text>
        </div>
        <Button
          size="md"
          flex="none"
          variant={closesAt ? "default" : "filled"}
          loading={open.isPending || close.isPending}
          onClick={() => (closesAt ? close.mutate({ id }) : open.mutate({ [as]: id }))}
        >
          {closesAt ? t.close : t.open}
        </Button>
      </Group>
      <Failure error={open.error ?? close.error} />
    </Paper>
  );
}

export function Periods({ talkers, as }: PeriodsProps) {
  const t = useMessages(messages);
  const periods = useOperation(listTalkPeriods, talkers.length > 0 ? {} : null, { refetchInterval: 30_000 });
  if (talkers.length === 0) return null;
  return (
    <Section
      title={t.periods}
      actions={
        <Anchor component={Link} to="/themes">
          {t.themes}
        </Anchor>
      }
    >
      <Text c="dimmed">{t.periodsNote}</Text>
      <Loaded query={periods}>
        {({ items }) => (
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            {talkers.map(({ id, name }) => (
              <Period key={id} id={id} name={name} as={as} closesAt={items.find((one) => one.id === id)?.closesAt} />
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Section>
  );
}
