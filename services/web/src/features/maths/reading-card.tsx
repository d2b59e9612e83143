import { Group, Text } from "@mantine/core";
import type { ReadingCard as Reading } from "#contracts/tutoring";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import type { CardProps } from "../chat/extension.ts";
import { messages } from "./messages.ts";
import classes from "./reading-card.module.css";

/** The pupil's maths as the tutor read it, so that a misreading is never mistaken for their error. */
export default function ReadingCard({ data }: CardProps) {
  const t = useMessages(messages);
  const { lines, firstWrongStep } = data as Reading;
  const read = lines.map((latex, step) => ({ latex, step })).filter(({ latex }) => latex !== "");
  const isNumbered = lines.length > 1 || firstWrongStep !== undefined;
  return (
    <section className={classes.card} data-numbered={isNumbered || undefined}>
      <Text size="sm" c="dimmed">
        {t.readAs}
      </Text>
      {read.map(({ latex, step }) => (
        <Group key={step} gap="sm" className={classes.line} data-wrong={step === firstWrongStep || undefined}>
          {isNumbered && <span className={classes.number}>{step + 1}</span>}
          <Markdown>{`\\(${latex}\\)`}</Markdown>
          {step === firstWrongStep && <span className={classes.flag}>{t.lookAgain}</span>}
        </Group>
      ))}
    </section>
  );
}
