import { Progress, Stack, Text } from "@mantine/core";
import type { SchoolDocument } from "#contracts/knowledge";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";
import { useClasses } from "./shelf-fields.tsx";

export const REFRESH_MS = 1500;

/** Whose a document is, how its import stands, and whatever its teacher should know. */
export function DocumentState({ document }: { document: SchoolDocument }) {
  const t = useMessages(messages);
  const { classId, audience, status, progress = 0, problem, notes, passages, pages, embedded } = document;
  const owner = useClasses().find(({ id }) => id === classId)?.name;
  const size = passages > 0 ? [pages && t.pages(pages), t.passages(passages), !embedded && t.keywordsOnly] : [];
  return (
    <Stack gap={4}>
      <Text size="sm" c="dimmed">
        {[classId ? owner : t.wholeSchool, t.audiences[audience], ...size, status === "importing" && t.importing]
          .filter(Boolean)
          .join(" · ")}
      </Text>
      {status === "importing" && <Progress value={Math.max(5, progress * 100)} animated aria-label={t.importing} />}
      {problem && (
        <Text size="sm" c="red.9" role="alert">
          <b>{t.failed}</b> {problem}
        </Text>
      )}
      {notes.map((note) => (
        <Text key={note} size="sm">
          {note}
        </Text>
      ))}
    </Stack>
  );
}
