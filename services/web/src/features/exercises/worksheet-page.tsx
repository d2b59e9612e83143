import { Alert, Button, Card, Group, Stack } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useRef, useState } from "react";
import { useNavigate } from "react-router";
import { createAssignment } from "#contracts/assignments";
import { createExercises, type KeyedExercise } from "#contracts/classroom";
import { listClasses } from "#contracts/people";
import { call } from "../../api/client.ts";
import { refresh, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Form } from "../../ui/form.tsx";
import { Page, Section } from "../../ui/page.tsx";
import { ClassesField, type Terms, TermsFields, termsFrom } from "../assignments/terms.tsx";
import { type Draft, DraftCard } from "./draft-card.tsx";
import { messages } from "./messages.ts";
import { NEW_TEST } from "./tests-field.tsx";
import { WorksheetSource } from "./worksheet-source.tsx";

const BLANKS = {
  addMaths: { mode: "maths", statement: "" },
  addCode: { mode: "code", statement: "", language: "python", tests: [NEW_TEST] },
} satisfies Record<string, KeyedExercise>;

export default function WorksheetPage() {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const grade = useOperation(listClasses, {}).data?.items[0]?.grade;
  const [drafts, setDrafts] = useState<Draft[]>([]);
  const [title, setTitle] = useState<string>();
  const made = useRef(0);
  const add = (added: Omit<Draft, "key">[]) => {
    const keyed = added.map((draft) => ({ ...draft, key: made.current++ }));
    setDrafts((earlier) => [...earlier, ...keyed]);
  };

  // If only the assignment is refused, a second try must not store its exercises again.
  const stored = useRef<{ drafts: Draft[]; ids: string[] }>(null);
  const saving = useMutation({
    async mutationFn(terms?: Terms) {
      const exercises = drafts.map(({ exercise }) => ({ ...exercise, classIds: [] }));
      if (stored.current?.drafts !== drafts)
        stored.current = { drafts, ...(await call(createExercises, { exercises })) };
      return terms && call(createAssignment, { ...terms, exerciseIds: stored.current.ids });
    },
    onSuccess(assignment) {
      void refresh();
      return navigate(assignment ? `/assignments/${assignment.id}` : "/exercises");
    },
  });
  const refuted = drafts.filter(({ verification }) => verification?.status === "refuted").length;
  const hasBlank = drafts.some(({ exercise }) => exercise.statement.trim() === "");

  return (
    <Page title={t.setWork} description={t.intro}>
      <WorksheetSource
        grade={grade}
        isCompact={drafts.length > 0}
        onRead={(worksheet) => {
          add(worksheet.drafts);
          setTitle(title ?? worksheet.title);
        }}
      />
      {drafts.length > 0 && (
        <Section title={t.check}>
          {drafts.map((draft, at) => (
            <DraftCard
              key={draft.key}
              {...{ draft, grade }}
              number={at + 1}
              onChange={(change) => setDrafts((all) => all.map((one) => (one.key === draft.key ? change(one) : one)))}
              onRemove={() => setDrafts(drafts.toSpliced(at, 1))}
            />
          ))}
        </Section>
      )}
      <Group gap="xs">
        {(["addMaths", "addCode"] as const).map((kind) => (
          <Button
            key={kind}
            variant="light"
            leftSection={<Plus size={16} />}
            onClick={() => add([{ exercise: BLANKS[kind] }])}
          >
            {t[kind]}
          </Button>
        ))}
      </Group>
      {drafts.length > 0 && (
        <Card>
          <Form
            label={t.assign}
            action={saving}
            disabled={hasBlank}
            onSubmit={(field) => saving.mutate(termsFrom(field))}
            note={
              <Button variant="subtle" disabled={hasBlank || saving.isPending} onClick={() => saving.mutate(undefined)}>
                {t.onlySave}
              </Button>
            }
          >
            <Stack>
              <TermsFields key={title} terms={{ title }} />
              <ClassesField />
              {refuted > 0 && <Alert color="red">{t.refuted(refuted)}</Alert>}
            </Stack>
          </Form>
        </Card>
      )}
    </Page>
  );
}
