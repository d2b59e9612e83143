import { NativeSelect } from "@mantine/core";
import { type DocumentAudience, documentAudience } from "#contracts/knowledge";
import { listClasses } from "#contracts/people";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

export interface Shelf {
  classId?: string;
  /** Left out, the server decides by the document's title. */
  audience?: DocumentAudience;
}

export const useClasses = () => useOperation(listClasses, {}).data?.items ?? [];

export function ShelfFields({
  value,
  onChange,
  isNew,
}: {
  value: Shelf;
  onChange(shelf: Shelf): void;
  isNew?: boolean;
}) {
  const t = useMessages(messages);
  const classes = useClasses().map(({ id, name }) => ({ value: id, label: name }));
  const audiences = documentAudience.options.map((audience) => ({ value: audience, label: t.audiences[audience] }));
  return (
    <>
      <NativeSelect
        label={t.owner}
        data={[{ value: "", label: t.wholeSchool }, ...classes]}
        value={value.classId ?? ""}
        onChange={({ target }) => onChange({ ...value, classId: target.value || undefined })}
      />
      <NativeSelect
        label={t.audience}
        data={isNew ? [{ value: "", label: t.byName }, ...audiences] : audiences}
        value={value.audience ?? ""}
        onChange={({ target }) => onChange({ ...value, audience: documentAudience.safeParse(target.value).data })}
      />
    </>
  );
}
