import { Text } from "@mantine/core";
import { ArrowRight } from "lucide-react";
import { useLanguage, useMessages } from "../../language/language.ts";
import { useContributions } from "../../shell/registry.ts";
import { Failure } from "../../ui/states.tsx";
import { Tile } from "../../ui/tile.tsx";
import { useOpenConversation } from "../chat/open-conversation.ts";
import classes from "./home.module.css";
import { messages } from "./messages.ts";

export default function Modes() {
  const t = useMessages(messages);
  const language = useLanguage();
  const modes = useContributions("modes");
  const open = useOpenConversation();
  if (modes.length === 0) return null;
  return (
    <>
      <section aria-label={t.start} className={classes.modes}>
        {modes.map(({ mode, label, tagline, icon, color }) => (
          <button
            key={mode}
            type="button"
            className={classes.mode}
            disabled={open.isPending}
            onClick={() => open.mutate({ mode })}
          >
            <Tile icon={icon} color={color} size={72} />
            <span className={classes.words}>
              <Text span ff="heading" fw={700} fz="1.35rem">
                {label[language]}
              </Text>
              <Text span c="dimmed">
                {tagline[language]}
              </Text>
            </span>
            <ArrowRight color={`var(--mantine-color-${color}-7)`} />
          </button>
        ))}
      </section>
      <Failure error={open.error} />
    </>
  );
}
