import { ActionIcon, Button, Group } from "@mantine/core";
import { Hand, Volume2 } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useNavigate } from "react-router";
import { endConversation } from "#contracts/conversation";
import { useAction } from "../../api/hooks.ts";
import { useLanguage, useMessages } from "../../language/language.ts";
import { useChat } from "../chat/extension.ts";
import { useAid } from "./aids.ts";
import { messages } from "./messages.ts";
import { hush, speak, useHasVoice } from "./voice.ts";

function Switch({ aid, label, children }: { aid: "pinyin" | "read-aloud"; label: string; children: ReactNode }) {
  const [isOn, setOn] = useAid(aid);
  return (
    <ActionIcon
      variant={isOn ? "filled" : "default"}
      size={44}
      radius="xl"
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      onClick={() => setOn(!isOn)}
    >
      {children}
    </ActionIcon>
  );
}

/** Reads each reply as it is finished, but not those that were there when the page opened. */
function useReadingAloud() {
  const [isOn] = useAid("read-aloud");
  const last = useChat().messages.findLast(({ role, status }) => role === "tutor" && status !== "streaming");
  const read = useRef(last?.id);
  useEffect(() => {
    if (isOn && last && last.id !== read.current) speak(last.text);
    read.current = last?.id;
  }, [isOn, last]);
  useEffect(() => (isOn ? hush : undefined), [isOn]);
}

export default function ChatTools() {
  const t = useMessages(messages);
  const language = useLanguage();
  const { conversation, isOwn } = useChat();
  const hasVoice = useHasVoice(language);
  const navigate = useNavigate();
  const end = useAction(endConversation);
  useReadingAloud();
  if (!isOwn) return null;

  // Leaving never waits for the server: a conversation that is not ended now ends when it goes idle.
  function leave() {
    end.mutate({ id: conversation.id });
    hush();
    void navigate("/");
  }

  return (
    <Group gap={6} wrap="nowrap" flex="none">
      {language === "zh" && (
        <Switch aid="pinyin" label={t.pinyin}>
          拼
        </Switch>
      )}
      {hasVoice && (
        <Switch aid="read-aloud" label={t.readAll}>
          <Volume2 size={20} />
        </Switch>
      )}
      <Button variant="default" h={44} px="sm" radius="xl" leftSection={<Hand size={18} />} onClick={leave}>
        {t.goodbye}
      </Button>
    </Group>
  );
}
