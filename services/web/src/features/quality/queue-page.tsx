import { Anchor, Paper, SegmentedControl, Stack } from "@mantine/core";
import { useState } from "react";
import { Link } from "react-router";
import { type ItemStatus, itemStatus, listTriage } from "#contracts/quality";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { ItemFacts } from "./item-facts.tsx";
import { messages } from "./messages.ts";

export default function QueuePage() {
  const t = useMessages(messages);
  const [status, setStatus] = useState<ItemStatus>("open");
  const choices = itemStatus.options.map((value) => ({ value, label: t.status[value] }));
  return (
    <Page
      title={t.queue}
      description={t.queueAbout}
      actions={
        <SegmentedControl data={choices} value={status} onChange={(value) => setStatus(itemStatus.parse(value))} />
      }
    >
      <Loaded query={useList(listTriage, { status })} empty={t.nothingHere}>
        {(items) => (
          <Stack gap="sm">
            {items.map((item) => (
              <Paper key={item.id} withBorder p="md">
                <Anchor
                  component={Link}
                  to={`/quality/${item.id}`}
                  fw={700}
                  size="lg"
                  c="inherit"
                  underline="always"
                  lineClamp={2}
                  mb={4}
                >
                  {item.question}
                </Anchor>
                <ItemFacts item={item} />
              </Paper>
            ))}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
