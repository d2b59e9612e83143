import { Anchor, Paper, Stack } from "@mantine/core";
import { Link } from "react-router";
import { listDocuments } from "#contracts/knowledge";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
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
      <Stack gap="xs">
        <Loaded query={query} empty={t.none}>
          {(documents) =>
            documents.map((document) => (
              <Paper key={document.id} withBorder p="md">
                <Anchor component={Link} to={`/documents/${document.id}`} fw={700} style={{ overflowWrap: "anywhere" }}>
                  {document.title}
                </Anchor>
                <DocumentState document={document} />
              </Paper>
            ))
          }
        </Loaded>
      </Stack>
    </Page>
  );
}
