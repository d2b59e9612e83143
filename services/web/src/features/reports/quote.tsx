import { Badge, Group, Stack, Text } from "@mantine/core";
import { Link, useLocation } from "react-router";
import type { Citation, Step } from "#contracts/reports";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";
import classes from "./report.module.css";
import { colourOf, useTerm } from "./terms.ts";

/** Leads to the words in the transcript: of this page's report, or of the one named. They never enter the address. */
export function Quote({ of, label, reportId }: { of: Citation; label?: string; reportId?: string }) {
  const t = useMessages(messages);
  const { search } = useLocation();
  const to = reportId ? `/reports/${reportId}` : { search };
  return (
    <Link className={classes.quote} to={to} state={{ cited: of }} replace={!reportId} preventScrollReset>
      <q>{of.quotation}</q>{" "}
      <Text span size="xs" c="dimmed">
        {[label, t.turn(of.turn)].filter(Boolean).join(" · ")}
      </Text>
    </Link>
  );
}

export function StepView({ step, reportId }: { step: Step; reportId?: string }) {
  const t = useMessages(messages);
  const term = useTerm();
  const { kind, detail, after, note, earlier, evidence } = step;
  return (
    <Stack gap={6}>
      <Group gap="xs">
        <Badge variant="filled" color={colourOf(kind)}>
          {term("step", kind)}
        </Badge>
        {detail && <Text size="sm">{term("detail", detail)}</Text>}
        {after && (
          <Text size="sm" c="dimmed">
            {t.after(term("move", after))}
          </Text>
        )}
      </Group>
      {note && <Text>{note}</Text>}
      {earlier && <Quote of={earlier} label={t.before} reportId={reportId} />}
      <Quote of={evidence} label={earlier && t.later} reportId={reportId} />
    </Stack>
  );
}
