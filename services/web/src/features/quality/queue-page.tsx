import { SegmentedControl } from "@mantine/core";
import { useState } from "react";
import { type ItemStatus, itemStatus, listTriage } from "#contracts/quality";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { ItemList } from "./item-list.tsx";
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
        {(items) => <ItemList items={items} />}
      </Loaded>
    </Page>
  );
}
