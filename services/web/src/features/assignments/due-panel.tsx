import { listHomework } from "#contracts/assignments";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { HomeworkList } from "./homework-list.tsx";
import { messages } from "./messages.ts";

export default function DuePanel() {
  const t = useMessages(messages);
  const { data, error } = useOperation(listHomework, { limit: 20 });
  const items = data?.items ?? [];
  const due = items.filter(({ handedInAt }) => !handedInAt).toSorted((a, b) => a.dueAt.localeCompare(b.dueAt));
  const latest = items.filter(({ handedInAt }) => handedInAt).slice(0, 2);
  if (items.length === 0 && !error) return null;
  return (
    <Section title={t.homework}>
      <Failure error={error} />
      <HomeworkList items={[...due, ...latest]} />
    </Section>
  );
}
