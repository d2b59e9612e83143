import { Button, FileButton, Stack, TextInput } from "@mantine/core";
import { useEffect, useState } from "react";
import { useNavigate, useParams } from "react-router";
import {
  changeDocument,
  deleteDocument,
  getDocument,
  listDocuments,
  listPassages,
  replaceDocument,
  type SchoolDocument,
} from "#contracts/knowledge";
import { refresh, useAction, useList, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { FormModal } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { DocumentState, REFRESH_MS } from "./document-state.tsx";
import { ACCEPTED } from "./drop-zone.tsx";
import { messages } from "./messages.ts";
import { PassageView } from "./passage.tsx";
import { type Shelf, ShelfFields } from "./shelf-fields.tsx";

export default function DocumentPage() {
  const { id = "" } = useParams();
  const isImporting = useOperation(getDocument, { id }).data?.status === "importing";
  const query = useOperation(getDocument, { id }, { refetchInterval: isImporting && REFRESH_MS });
  return <Loaded query={query}>{(document) => <Document document={document} />}</Loaded>;
}

function Document({ document }: { document: SchoolDocument }) {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const { id, title, updatedAt, mayChange } = document;
  const [dialog, setDialog] = useState<"edit" | "remove">();
  const close = () => setDialog(undefined);
  const passages = useList(listPassages, { id });
  const replace = useAction(replaceDocument);
  const remove = useAction(deleteDocument, { onSuccess: () => navigate("/documents"), refreshes: [listDocuments] });
  useEffect(() => void (updatedAt && refresh(listPassages)), [updatedAt]);

  const actions = mayChange && (
    <>
      <Button variant="default" onClick={() => setDialog("edit")}>
        {t.edit}
      </Button>
      <FileButton
        key={updatedAt}
        accept={ACCEPTED}
        onChange={(file) => file && replace.mutate({ id, file, waitSeconds: 0 })}
      >
        {(props) => (
          <Button variant="default" loading={replace.isPending} {...props}>
            {t.replace}
          </Button>
        )}
      </FileButton>
      <Button variant="default" onClick={() => setDialog("remove")}>
        {t.remove}
      </Button>
    </>
  );
  return (
    <Page title={title} actions={actions}>
      <Failure error={replace.error} />
      <DocumentState document={document} />
      <Stack gap="xs">
        <Loaded query={passages} empty={t.noPassages}>
          {(items) => items.map((passage) => <PassageView key={passage.id} passage={passage} />)}
        </Loaded>
      </Stack>
      {dialog === "edit" && <Edit document={document} onClose={close} />}
      <Confirm
        opened={dialog === "remove"}
        title={title}
        label={t.remove}
        danger
        action={remove}
        onConfirm={() => remove.mutate({ id })}
        onClose={close}
      >
        {t.removeWarning}
      </Confirm>
    </Page>
  );
}

function Edit({ document, onClose }: { document: SchoolDocument; onClose(): void }) {
  const t = useMessages(messages);
  const [shelf, setShelf] = useState<Shelf>(document);
  const change = useAction(changeDocument, { onSuccess: onClose });
  return (
    <FormModal
      title={t.edit}
      label={t.save}
      action={change}
      onClose={onClose}
      onSubmit={(field) =>
        change.mutate({
          id: document.id,
          title: field("title"),
          audience: shelf.audience,
          classId: shelf.classId ?? null,
        })
      }
    >
      <TextInput name="title" label={t.title} required maxLength={300} defaultValue={document.title} />
      <ShelfFields value={shelf} onChange={setShelf} />
    </FormModal>
  );
}
