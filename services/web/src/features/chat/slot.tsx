import { type ComponentType, Suspense } from "react";
import type { Message } from "#contracts/conversation";
import { useContributions } from "../../shell/registry.ts";
import { useChat } from "./extension.ts";

export function useExtensions() {
  const { mode } = useChat().conversation;
  return useContributions("chat").filter(({ modes }) => !modes || modes.includes(mode));
}

type SlotProps =
  | { name: "header" | "opening" | "aboveComposer" | "composerTool"; message?: never }
  | { name: "messageActions"; message: Message };

/** Draws what the features put in one place of the chat. */
export function Slot({ name, message }: SlotProps) {
  return useExtensions().map((extension, place) => {
    const Part = extension[name] as ComponentType<{ message?: Message }> | undefined;
    return (
      Part && (
        <Suspense key={place}>
          <Part message={message} />
        </Suspense>
      )
    );
  });
}
