import { Alert, Text } from "@mantine/core";
import { CircleCheck, CircleHelp, CircleX, CloudRain, Moon, Shuffle, Sun } from "lucide-react";
import { useMessages } from "../../language/language.ts";
import { useChat } from "../chat/extension.ts";
import { Choice } from "./choice.tsx";
import { messages } from "./messages.ts";
import classes from "./philosophy.module.css";
import { Readable } from "./readable.tsx";
import { useTalkTime } from "./talk-time.ts";

const WARNING_MINUTES = 5;

export default function Taps() {
  const t = useMessages(messages);
  const { closure, minutesLeft = Number.POSITIVE_INFINITY } = useTalkTime();
  const last = useChat().messages.findLast(({ role, status }) => role === "tutor" && status !== "streaming");
  // Safety has asked how the child is, and "I agree" is no answer to that.
  const isInCare = last?.move === "gentle" || last?.safetyLevel === "caution" || last?.safetyLevel === "escalate";

  if (closure && !isInCare) {
    return (
      <Alert role="status" color="amber" c="dark" icon={<Moon />}>
        <Text fw={600} size="lg">
          <Readable>{t[closure]}</Readable>
        </Text>
        <Text>
          <Readable>{t.stillListening}</Readable>
        </Text>
      </Alert>
    );
  }
  if (!last) return null;
  return (
    <>
      {minutesLeft <= WARNING_MINUTES && (
        <Text role="status" ta="center" c="dimmed">
          {t.minutesLeft(minutesLeft)}
        </Text>
      )}
      <fieldset aria-label={t.taps} className={classes.taps}>
        {isInCare ? (
          <>
            <Choice icon={CloudRain} text={t.notBetter} />
            <Choice icon={Sun} text={t.better} />
          </>
        ) : (
          <>
            {/* Not thumbs: those are just above, and rate the reply. */}
            <Choice icon={CircleCheck} text={t.agree} />
            <Choice icon={CircleX} text={t.disagree} />
            <Choice icon={CircleHelp} text={t.unsure} />
            <Choice icon={Shuffle} text={t.newTheme} />
          </>
        )}
      </fieldset>
    </>
  );
}
