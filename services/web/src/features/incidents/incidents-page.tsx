import { LifeBuoy } from "lucide-react";
import { incidentStatus, listIncidents } from "#contracts/incidents";
import { safeguardingStaff } from "#contracts/schools";
import { useList, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page, Section } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { IncidentList } from "./incident-list.tsx";
import { messages } from "./messages.ts";
import { useIsOnDuty } from "./use-open-count.ts";

export default function IncidentsPage() {
  const t = useMessages(messages);
  const isOnDuty = useIsOnDuty();
  const rota = useOperation(safeguardingStaff, {});
  return (
    <Page title={t.title} description={t.description}>
      {isOnDuty ? (
        incidentStatus.options.map((status) => <ByStatus key={status} status={status} />)
      ) : (
        <Loaded query={rota}>
          {({ staff }) => <Empty icon={LifeBuoy}>{t.inOthersCare(staff.map(({ name }) => name))}</Empty>}
        </Loaded>
      )}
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
