import { Mark, Stack, Text } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import type { Citation, Line } from "#contracts/reports";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { messages } from "./messages.ts";
import classes from "./report.module.css";
import { useTerm } from "./terms.ts";

function Said({ text, quotation }: { text: string; quotation?: string }) {
  const at = quotation ? text.indexOf(quotation) : -1;
  if (!quotation || at < 0) return <Markdown literal>{text}</Markdown>;
  return (
    <div className={classes.said}>
      {text.slice(0, at)}
      <Mark color="amber">{quotation}</Mark>
      {text.slice(at + quotation.length)}
    </div>
  );
}

function Turn({ line, cited, children }: { line: Line; cited?: Citation; children?: ReactNode }) {
  const t = useMessages(messages);
  const term = useTerm();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!cited) return;
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: "nearest" });
  }, [cited]);
  const origin = [t.tutor, line.move && term("move", line.move), t[line.source], line.model, line.promptVersion];
  return (
    <div ref={element} tabIndex={-1} className={classes.turn} aria-current={cited && true}>
      <Text size="xs" c="gray.7">
        {t.turn(line.turn)} · {t[line.via]}
      </Text>
      <Text fw={600} component="div">
        <Said text={line.said} quotation={cited?.quotation} />
      </Text>
      {children}
      <Stack gap={0} mt="xs" pl="md">
        <Text size="xs" c="gray.7" className={classes.said}>
          {origin.filter(Boolean).join(" · ")}
        </Text>
        <Markdown>{line.replied}</Markdown>
      </Stack>
    </div>
  );
}

interface TranscriptProps {
  lines: Line[];
  cited?: Citation;
  /** Drawn under what the pupil said. */
  beside?(line: Line): ReactNode;
}

export function Transcript({ lines, cited, beside }: TranscriptProps) {
  return lines.map((line) => (
    <Turn key={line.turn} line={line} cited={cited?.turn === line.turn ? cited : undefined}>
      {beside?.(line)}
    </Turn>
  ));
}
