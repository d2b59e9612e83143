import { Button, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useMessages } from "../language/language.ts";
import { messages } from "./messages.ts";

function DeadEnd({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  return (
    <Stack align="center" ta="center" px="md" py={96}>
      <Title order={1}>{title}</Title>
      <Text c="dimmed">{hint}</Text>
      {children}
    </Stack>
  );
}

export function MissingPage() {
  const t = useMessages(messages);
  return (
    <DeadEnd title={t.missing} hint={t.missingHint}>
      <Button component={Link} to="/" size="md">
        {t.backHome}
      </Button>
    </DeadEnd>
  );
}

export function CrashedPage() {
  const t = useMessages(messages);
  return (
    <DeadEnd title={t.crashed} hint={t.crashedHint}>
      <Button size="md" onClick={() => location.reload()}>
        {t.reload}
      </Button>
    </DeadEnd>
  );
}
