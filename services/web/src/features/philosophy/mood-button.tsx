import { ActionIcon, Modal, SimpleGrid } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Angry, Annoyed, Frown, Laugh, Moon, Smile } from "lucide-react";
import { mood } from "#contracts/philosophy";
import { useMessages } from "../../language/language.ts";
import { Choice } from "./choice.tsx";
import { messages } from "./messages.ts";
import { useTalkTime } from "./talk-time.ts";

const FACES = { happy: Laugh, calm: Smile, tired: Moon, sad: Frown, angry: Angry, worried: Annoyed };

export default function MoodButton() {
  const t = useMessages(messages);
  const [opened, { open, close }] = useDisclosure();
  if (useTalkTime().closure) return null;
  return (
    <>
      <ActionIcon variant="light" color="amber" size={44} radius="xl" title={t.mood} aria-label={t.mood} onClick={open}>
        <Smile />
      </ActionIcon>
      <Modal opened={opened} onClose={close} title={<b>{t.mood}</b>}>
        <SimpleGrid cols={2} spacing="xs">
          {mood.options.map((name) => (
            <Choice key={name} icon={FACES[name]} text={t.moods[name]} onSent={close} />
          ))}
        </SimpleGrid>
      </Modal>
    </>
  );
}
