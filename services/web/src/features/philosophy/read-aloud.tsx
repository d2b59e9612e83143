import { ActionIcon } from "@mantine/core";
import { Volume2 } from "lucide-react";
import type { Message } from "#contracts/conversation";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";
import { languageOf, speak, useHasVoice } from "./voice.ts";

export default function ReadAloud({ message: { text } }: { message: Message }) {
  const t = useMessages(messages);
  if (!useHasVoice(languageOf(text))) return null;
  return (
    <ActionIcon variant="subtle" size={44} radius="xl" aria-label={t.read} onClick={() => speak(text)}>
      <Volume2 size={22} />
    </ActionIcon>
  );
}
