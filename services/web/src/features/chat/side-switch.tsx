import { SegmentedControl } from "@mantine/core";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

interface SideSwitchProps {
  sideLabel: string;
  value: string;
  onChange(tab: string): void;
}

/** Chooses between the chat and its side panel, on a screen too narrow for both. */
export default function SideSwitch({ sideLabel, ...control }: SideSwitchProps) {
  const tabs = [
    { value: "chat", label: useMessages(messages).conversation },
    { value: "side", label: sideLabel },
  ];
  return <SegmentedControl hiddenFrom="md" flex="none" data={tabs} {...control} />;
}
