import { getPupilResults } from "#contracts/insight";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { messages } from "./messages.ts";
import { Notebook } from "./notebook.tsx";

export default function NotebookPage() {
  const t = useMessages(messages);
  const results = useOperation(getPupilResults, { id: useUser().id }, { staleTime: 0 });
  return (
    <Page title={t.notebook} description={t.notebookHint}>
      <Loaded query={results}>{({ notebook }) => <Notebook entries={notebook} isOwn />}</Loaded>
    </Page>
  );
}
