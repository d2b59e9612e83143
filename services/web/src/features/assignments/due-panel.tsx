import { Button, Group } from "@mantine/core";
import { BookMarked, ChartNoAxesColumn } from "lucide-react";
import { Link } from "react-router";
import { listHomework } from "#contracts/assignments";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { Section } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { HomeworkList } from "./homework-list.tsx";
import { messages } from "./messages.ts";

export default function DuePanel() {
  const t = useMessages(messages);
  const { id } = useUser();
  const { data, error } = useOperation(listHomework, { limit: 20 });
  const items = data?.items ?? [];
  const due = items.filter(({ handedInAt }) => !handedInAt).toSorted((a, b) => a.dueAt.localeCompare(b.dueAt));
  const latest = items.filter(({ handedInAt }) => handedInAt).slice(0, 2);
  const links = (
    <Group gap="xs">
      <Button component={Link} to="/notebook" variant="light" leftSection={<BookMarked size={16} />}>
        {t.notebook}
      </Button>
      <Button component={Link} to={`/pupils/${id}`} variant="light" leftSection={<ChartNoAxesColumn size={16} />}>
        {t.results}
      </Button>
    </Group>
  );
  return items.length === 0 && !error ? (
    links
  ) : (
    <Section title={t.homework} actions={links}>
      <Failure error={error} />
      <HomeworkList items={[...due, ...latest]} />
    </Section>
  );
}
