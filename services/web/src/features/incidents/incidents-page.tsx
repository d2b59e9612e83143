import { incidentStatus, listIncidents } from "#contracts/incidents";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page, Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { IncidentList } from "./incident-list.tsx";
import { messages } from "./messages.ts";

export default function IncidentsPage() {
  const t = useMessages(messages);
  return (
    <Page title={t.title} description={t.description}>
      {incidentStatus.options.map((status) => (
        <ByStatus key={status} status={status} />
      ))}
    </Page>
  );
}

function ByStatus({ status }: { status: (typeof incidentStatus.options)[number] }) {
  const t = useMessages(messages);
  const query = useList(listIncidents, { status, limit: status === "closed" ? 10 : 200 });
  return (
    <Section title={t.status[status]}>
      <Loaded query={query} empty={t.none}>
        {(items) => <IncidentList items={items} />}
      </Loaded>
    </Section>
  );
}
