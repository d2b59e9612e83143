import { listAssignments } from "#contracts/assignments";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { AssignmentList, SetWork } from "./assignment-list.tsx";
import { messages } from "./messages.ts";

export default function MarkingPanel() {
  const t = useMessages(messages);
  return (
    <Section title={t.title} actions={<SetWork />}>
      <Loaded query={useOperation(listAssignments, { limit: 10 })} empty={t.none}>
        {({ items }) => (
          <AssignmentList
            items={items.filter(
              ({ toConfirm, dueAt }, at) => at === 0 || toConfirm > 0 || new Date(dueAt) > new Date(),
            )}
          />
        )}
      </Loaded>
    </Section>
  );
}
