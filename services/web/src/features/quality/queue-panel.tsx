import { listTriage } from "#contracts/quality";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { ItemList } from "./item-list.tsx";
import { messages } from "./messages.ts";

export default function QueuePanel() {
  const t = useMessages(messages);
  const { data, error } = useOperation(listTriage, { limit: 3 });
  if (!data?.items.length) return <Failure error={error} />;
  return (
    <Section title={t.queue}>
      <ItemList items={data.items} />
    </Section>
  );
}
