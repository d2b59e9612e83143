import { listReports } from "#contracts/reports";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { messages } from "./messages.ts";
import { ReportList } from "./report-list.tsx";

export default function LatestPanel() {
  const t = useMessages(messages);
  return (
    <Section title={t.latest}>
      <Loaded query={useOperation(listReports, { limit: 5 })} empty={t.noneYet}>
        {({ items }) => <ReportList items={items} />}
      </Loaded>
    </Section>
  );
}
