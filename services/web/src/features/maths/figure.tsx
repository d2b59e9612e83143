import { Image } from "@mantine/core";
import { useMessages } from "../../language/language.ts";
import { useChat } from "../chat/extension.ts";
import { messages } from "./messages.ts";

export default function Figure() {
  const t = useMessages(messages);
  const figure = useChat().exercise?.figure;
  // Figures are drawn for paper, so they keep a white ground in the dark theme.
  return (
    figure && (
      <Image
        src={figure.image}
        alt={figure.description ?? t.figure}
        w="auto"
        maw="100%"
        mah={320}
        mt="sm"
        fit="contain"
        radius="sm"
        bg="white"
      />
    )
  );
}
