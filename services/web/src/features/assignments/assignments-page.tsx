import { listAssignments } from "#contracts/assignments";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { AssignmentList, SetWork } from "./assignment-list.tsx";
import { messages } from "./messages.ts";

export default function AssignmentsPage() {
  const t = useMessages(messages);
  return (
    <Page title={t.title} actions={<SetWork />}>
      <Loaded query={useList(listAssignments, { limit: 20 })} empty={t.none}>
        {(items) => <AssignmentList items={items} />}
      </Loaded>
    </Page>
  );
}
