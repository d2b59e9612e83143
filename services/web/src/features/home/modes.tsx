import { Text } from "@mantine/core";
import { ArrowRight } from "lucide-react";
import { useLanguage, useMessages } from "../../language/language.ts";
import { useContributions } from "../../shell/registry.ts";
import { useUser } from "../../shell/session.ts";
import { Section } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { Tile } from "../../ui/tile.tsx";
import { useOpenConversation } from "../chat/open-conversation.ts";
import classes from "./home.module.css";
import { messages } from "./messages.ts";

/** Large for a pupil, who came for this, and small for an adult, whose own work comes first. */
export default function Modes() {
  const t = useMessages(messages);
  const language = useLanguage();
  const modes = useContributions("modes");
  const open = useOpenConversation();
  const isPupil = useUser().roles.includes("pupil");
  const buttons = (
    <>
      <div className={classes.modes} data-small={!isPupil || undefined}>
        {modes.map(({ mode, label, tagline, icon, color }) => (
          <button
            key={mode}
            type="button"
            className={classes.mode}
            disabled={open.isPending}
            onClick={() => open.mutate({ mode })}
          >
            <Tile icon={icon} color={color} size={isPupil ? 72 : 44} />
            <span className={classes.words}>
              <Text span ff="heading" fw={700} fz={isPupil ? "1.35rem" : "md"}>
                {label[language]}
              </Text>
              <Text span c="dimmed" size={isPupil ? "md" : "sm"} textWrap="balance">
                {tagline[language]}
              </Text>
            </span>
            {isPupil && <ArrowRight color={`var(--mantine-color-${color}-7)`} />}
          </button>
        ))}
      </div>
      <Failure error={open.error} />
    </>
  );
  return isPupil ? buttons : <Section title={t.start}>{buttons}</Section>;
}
