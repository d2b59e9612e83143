import { Anchor, Card, List, Text } from "@mantine/core";
import { Circle, CircleCheck } from "lucide-react";
import { Link } from "react-router";
import { listClasses } from "#contracts/people";
import { safeguardingStaff } from "#contracts/schools";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { messages } from "./messages.ts";

/** Leads a new admin through the first five minutes, and goes away when they are done. */
export default function SetUp() {
  const t = useMessages(messages);
  const classes = useOperation(listClasses, {});
  const safeguarding = useOperation(safeguardingStaff, {});
  if (!classes.data || !safeguarding.data) return <Failure error={classes.error ?? safeguarding.error} />;

  const inUse = classes.data.items.filter(({ pupilIds }) => pupilIds.length > 0);
  const hasPupils = inUse.length > 0;
  const steps = [
    { label: t.steps.roster, to: "/school/roster", done: hasPupils },
    {
      label: t.steps.consent,
      to: "/school/classes",
      done: hasPupils && inUse.every((item) => item.awaitingConsent < item.pupilIds.length),
    },
    {
      label: t.steps.teachers,
      to: "/school/people",
      done: hasPupils && inUse.every(({ teacherIds }) => teacherIds.length > 0),
    },
    { label: t.steps.safeguarding, to: "/school/settings", done: safeguarding.data.named },
  ];
  if (steps.every(({ done }) => done)) return null;
  return (
    <Section title={t.setUp}>
      <Card>
        <List spacing="md" center p={0}>
          {steps.map(({ label, to, done }) => (
            <List.Item
              key={to}
              c="pine"
              icon={
                done ? (
                  <CircleCheck role="img" aria-label={t.finished} display="block" />
                ) : (
                  <Circle display="block" strokeWidth={1.2} />
                )
              }
            >
              {done ? (
                <Text span c="dimmed">
                  {label}
                </Text>
              ) : (
                <Anchor component={Link} to={to} fw={600}>
                  {label}
                </Anchor>
              )}
            </List.Item>
          ))}
        </List>
      </Card>
    </Section>
  );
}
