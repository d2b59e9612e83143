import { listDocuments } from "#contracts/knowledge";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { LinkCard } from "../../ui/link-card.tsx";
import { Page, Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { DocumentState, REFRESH_MS } from "./document-state.tsx";
import { DropZone } from "./drop-zone.tsx";
import { messages } from "./messages.ts";
import { TryQuestion } from "./try-question.tsx";

export default function DocumentsPage() {
  const t = useMessages(messages);
  const isImporting = useList(listDocuments, {}).data?.some(({ status }) => status === "importing");
  const query = useList(listDocuments, {}, { refetchInterval: isImporting ? REFRESH_MS : 10 * REFRESH_MS });
  return (
    <Page title={t.library} description={t.description}>
      <DropZone />
      {query.data?.some(({ passages }) => passages > 0) && <TryQuestion />}
      <Section title={t.documents}>
        <Loaded query={query} empty={t.none}>
          {(documents) =>
            documents.map((document) => (
              <LinkCard key={document.id} to={`/documents/${document.id}`} title={document.title}>
                <DocumentState document={document} />
              </LinkCard>
            ))
          }
        </Loaded>
      </Section>
    </Page>
  );
}
