import { Button, FileButton, Group, Loader, Paper, SimpleGrid, Stack, Text } from "@mantine/core";
import { type DragEvent, useState } from "react";
import { addDocument, listDocuments } from "#contracts/knowledge";
import { call } from "../../api/client.ts";
import { refresh } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Failure } from "../../ui/states.tsx";
import { messages } from "./messages.ts";
import { type Shelf, ShelfFields } from "./shelf-fields.tsx";

export const ACCEPTED = ".pdf,.docx,.pptx,.md,.markdown,.html,.htm,.txt,.wps,.doc,.ppt";

export function DropZone() {
  const t = useMessages(messages);
  const [shelf, setShelf] = useState<Shelf>({});
  const [uploads, setUploads] = useState<{ file: File; error?: Error }[]>([]);
  const [isOver, setOver] = useState(false);

  async function send(files: File[]) {
    setUploads((earlier) => [...earlier.filter(({ error }) => !error), ...files.map((file) => ({ file }))]);
    for (const file of files) {
      const error = await call(addDocument, { ...shelf, file, waitSeconds: 0 }).then(
        () => undefined,
        (failure: Error) => failure,
      );
      await refresh(listDocuments);
      setUploads((all) => all.flatMap((upload) => (upload.file !== file ? upload : error ? { file, error } : [])));
    }
  }

  function drag(event: DragEvent) {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") void send([...event.dataTransfer.files]);
  }

  return (
    <Paper
      p="lg"
      bd="1.5px dashed gray.4"
      bg={isOver ? "pine.0" : undefined}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <Stack>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <ShelfFields value={shelf} onChange={setShelf} isNew />
        </SimpleGrid>
        <Group justify="center" gap="sm">
          <Text>{t.drop}</Text>
          {/* The key empties the input, so that the same file can be chosen again. */}
          <FileButton key={uploads.length} multiple accept={ACCEPTED} onChange={send}>
            {(props) => <Button {...props}>{t.choose}</Button>}
          </FileButton>
        </Group>
        <Text size="sm" c="dimmed" ta="center">
          {t.formats}
        </Text>
        {uploads.map(({ file, error }, at) => (
          <Stack key={at} gap={4} role="status">
            <Group gap="xs">
              {!error && <Loader size="xs" />}
              {error ? file.name : `${t.uploading} ${file.name}`}
            </Group>
            <Failure error={error} />
          </Stack>
        ))}
      </Stack>
    </Paper>
  );
}
