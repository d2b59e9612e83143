import { ActionIcon, Modal } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Radical } from "lucide-react";
import { lazy, Suspense } from "react";
import { useMessages } from "../../language/language.ts";
import { Loading } from "../../ui/states.tsx";
import { useChat } from "../chat/extension.ts";
import { messages } from "./messages.ts";

const FormulaEditor = lazy(() => import("./formula-editor.tsx"));

export default function FormulaButton() {
  return <FormulaInput insert={useChat().insert} />;
}

export function FormulaInput({ insert }: { insert(text: string): void }) {
  const t = useMessages(messages);
  const [isOpen, { open, close }] = useDisclosure();

  function finish(latex: string) {
    close();
    if (latex) insert(`\\(${latex}\\)`);
  }

  return (
    <>
      <ActionIcon size={44} radius="xl" variant="subtle" aria-label={t.formula} title={t.formula} onClick={open}>
        <Radical size={22} />
      </ActionIcon>
      <Modal
        opened={isOpen}
        onClose={close}
        title={<b>{t.formula}</b>}
        size={720}
        padding="sm"
        xOffset={6}
        returnFocus={false}
      >
        <Suspense fallback={<Loading />}>
          <FormulaEditor onDone={finish} />
        </Suspense>
      </Modal>
    </>
  );
}
