import { Button, FileButton, Group, Input, Stack, TextInput } from "@mantine/core";
import { ImagePlus } from "lucide-react";
import { useState } from "react";
import type { Exercise } from "#contracts/classroom";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

const MAX_BYTES = 2_000_000;
type Figure = Exercise["figure"];

export function FigureField({ figure, onChange }: { figure: Figure; onChange(figure: Figure): void }) {
  const t = useMessages(messages);
  const [isTooLarge, setTooLarge] = useState(false);

  function attach(file: File | null) {
    setTooLarge(file !== null && file.size > MAX_BYTES);
    if (!file || file.size > MAX_BYTES) return;
    const reader = new FileReader();
    reader.onload = () => onChange({ image: String(reader.result) });
    reader.readAsDataURL(file);
  }

  return figure ? (
    <Group align="flex-end">
      <TextInput
        flex="1 1 14rem"
        label={t.figureWords}
        value={figure.description ?? ""}
        onChange={({ target }) => onChange({ ...figure, description: target.value || undefined })}
      />
      <Button variant="default" onClick={() => onChange(undefined)}>
        {t.removeFigure}
      </Button>
    </Group>
  ) : (
    <Stack gap={4} align="flex-start">
      <FileButton accept="image/png,image/jpeg,image/webp" onChange={attach}>
        {(props) => (
          <Button {...props} variant="subtle" leftSection={<ImagePlus size={16} />}>
            {t.figure}
          </Button>
        )}
      </FileButton>
      {isTooLarge && <Input.Error role="alert">{t.figureTooLarge}</Input.Error>}
    </Stack>
  );
}
