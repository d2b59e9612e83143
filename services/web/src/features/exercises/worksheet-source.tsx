import { Alert, Button, FileButton, Group, List, Stack, Text, Textarea } from "@mantine/core";
import { Upload } from "lucide-react";
import { useRef, useState } from "react";
import type { OutputOf } from "#contracts";
import { readWorksheet } from "#contracts/classroom";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Failure } from "../../ui/states.tsx";
import { messages } from "./messages.ts";

interface SourceProps {
  grade?: number;
  isCompact: boolean;
  onRead(worksheet: OutputOf<typeof readWorksheet>): void;
}

export function WorksheetSource({ grade, isCompact, onRead }: SourceProps) {
  const t = useMessages(messages);
  const [text, setText] = useState("");
  const forgetFile = useRef<() => void>(null);
  const reading = useAction(readWorksheet, {
    refreshes: [],
    onSuccess(worksheet, { file }) {
      if (!file) setText("");
      onRead(worksheet);
    },
  });
  function upload(file: File | null) {
    if (file) reading.mutate({ file, grade });
    // The same file may be chosen again once it is mended.
    forgetFile.current?.();
  }
  const problems = reading.data?.problems ?? [];
  return (
    <Stack gap="sm">
      <Textarea
        key={String(isCompact)}
        autosize
        minRows={isCompact ? 1 : 8}
        maxRows={20}
        size="md"
        label={t.paste}
        placeholder={isCompact ? undefined : t.pasteHint}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Group gap="sm">
        <Button
          disabled={text.trim() === ""}
          loading={reading.isPending}
          onClick={() => reading.mutate({ text, grade })}
        >
          {t.read}
        </Button>
        <FileButton resetRef={forgetFile} accept=".docx,.pdf,.txt,.md,.xlsx,.xls,.ods,.csv,.tsv" onChange={upload}>
          {(props) => (
            <Button {...props} variant="default" disabled={reading.isPending} leftSection={<Upload size={16} />}>
              {t.upload}
            </Button>
          )}
        </FileButton>
        <Text size="sm" c="dimmed">
          {t.uploadHint}
        </Text>
      </Group>
      <Failure error={reading.error} />
      {problems.length > 0 && (
        <Alert color="amber" title={t.problems}>
          <List size="sm">
            {problems.map((problem, at) => (
              <List.Item key={at}>{problem}</List.Item>
            ))}
          </List>
        </Alert>
      )}
    </Stack>
  );
}
