import { ActionIcon, Group, Text, Textarea } from "@mantine/core";
import { useMediaQuery, useSessionStorage } from "@mantine/hooks";
import { ArrowUp } from "lucide-react";
import { type Ref, useDeferredValue, useImperativeHandle, useRef } from "react";
import { MAX_TEXT_LENGTH, typedText } from "#contracts";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import classes from "./chat.module.css";
import { useChat, useMode } from "./extension.ts";
import { messages } from "./messages.ts";
import { ModelNotice } from "./model-notice.tsx";
import { isSendKey } from "./send-key.ts";
import { Slot } from "./slot.tsx";

export interface ComposerHandle {
  insert(text: string): void;
}

export function Composer({ ref }: { ref: Ref<ComposerHandle> }) {
  const t = useMessages(messages);
  const { conversation, send } = useChat();
  const language = useLanguage();
  const placeholder = useMode(conversation.mode)?.placeholder?.[language] ?? t.placeholder;
  const [draft, setDraft] = useSessionStorage({
    key: `qifa.draft.${conversation.id}`,
    defaultValue: "",
    getInitialValueInEffect: false,
  });
  const preview = useDeferredValue(draft);
  const box = useRef<HTMLTextAreaElement>(null);
  // A touch keyboard has no Shift+Enter, and working runs to several lines.
  const isTouch = useMediaQuery("(pointer: coarse)", false, { getInitialValueInEffect: false });
  const excess = draft.length - MAX_TEXT_LENGTH;
  const canSend = typedText.safeParse(draft).success;

  useImperativeHandle(ref, () => ({
    insert(text) {
      if (!box.current) return;
      box.current.setRangeText(text, box.current.selectionStart, box.current.selectionEnd, "end");
      setDraft(box.current.value);
      box.current.focus();
    },
  }));

  function submit(event: { preventDefault(): void }) {
    event.preventDefault();
    if (!canSend) return;
    send(draft);
    setDraft("");
    box.current?.focus();
  }

  return (
    <div className={classes.footer}>
      <Slot name="aboveComposer" />
      <div className={classes.composer}>
        {excess <= 0 && /\$.+\$|\\[([]/s.test(preview) && (
          <section className={classes.preview} aria-label={t.preview}>
            <Markdown literal>{preview}</Markdown>
          </section>
        )}
        <Group gap={4} align="flex-end" wrap="nowrap">
          <Textarea
            ref={box}
            flex={1}
            variant="unstyled"
            size="lg"
            autosize
            maxRows={6}
            autoFocus={!isTouch}
            autoCapitalize="none"
            spellCheck={false}
            styles={{ input: { minHeight: 44, paddingBlock: 7, outline: "none" } }}
            aria-label={t.message}
            placeholder={placeholder}
            value={draft}
            onChange={(event) => setDraft(event.currentTarget.value)}
            onKeyDown={(event) => !isTouch && isSendKey(event.nativeEvent) && submit(event)}
          />
          <Slot name="composerTool" />
          <ActionIcon size={44} radius="xl" aria-label={t.send} disabled={!canSend} onClick={submit}>
            <ArrowUp />
          </ActionIcon>
        </Group>
      </div>
      {excess > 0 && (
        <Text role="alert" c="red" size="sm" ta="center">
          {t.tooLong(excess)}
        </Text>
      )}
      <ModelNotice />
    </div>
  );
}
