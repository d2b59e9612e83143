import { listIncidents } from "#contracts/incidents";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { IncidentList } from "./incident-list.tsx";
import { messages } from "./messages.ts";
import { useIsOnDuty } from "./use-open-count.ts";

export default function WaitingPanel() {
  const t = useMessages(messages);
  const { data, error } = useOperation(listIncidents, useIsOnDuty() ? { status: "open" } : null);
  if (!data?.items.length) return <Failure error={error} />;
  return (
    <Section title={t.title}>
      <IncidentList items={data.items} />
    </Section>
  );
}
