import { Badge, Button, Group, SimpleGrid, Text } from "@mantine/core";
import { Download, Presentation } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { deleteAssignment, listAssignments, updateAssignment } from "#contracts/assignments";
import { getReview } from "#contracts/insight";
import { downloadMarks, getMarkbook, type Markbook } from "#contracts/marks";
import { urlOf } from "../../api/client.ts";
import { refresh, useAction, useOperation } from "../../api/hooks.ts";
import { useLanguage, useMessages } from "../../language/language.ts";
import { FormModal } from "../../ui/form.tsx";
import { Page, Section } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { ClassesAndDeadline } from "./assignment-list.tsx";
import { ErrorCard, isShared } from "./error-card.tsx";
import { Marks } from "./marks.tsx";
import { messages } from "./messages.ts";
import { TermsFields, termsFrom } from "./terms.tsx";

const WHILE_MARKING_MS = 3_000;

function ChangeModal({ book, onClose }: { book: Markbook; onClose(): void }) {
  const t = useMessages(messages);
  const { id } = book;
  const navigate = useNavigate();
  const saving = useAction(updateAssignment, { onSuccess: onClose });
  const withdrawing = useAction(deleteAssignment, {
    onSuccess: () => navigate("/assignments"),
    refreshes: [listAssignments],
  });
  const withdraw = book.handedIn === 0 && (
    <Button variant="subtle" color="red" loading={withdrawing.isPending} onClick={() => withdrawing.mutate({ id })}>
      {t.withdraw}
    </Button>
  );
  return (
    <FormModal
      size="lg"
      title={book.title}
      label={t.save}
      action={saving}
      note={withdraw}
      onClose={onClose}
      onSubmit={(field) => saving.mutate({ id, ...termsFrom(field) })}
    >
      <TermsFields terms={book} />
      <Failure error={withdrawing.error} />
    </FormModal>
  );
}

function CommonErrors({ id }: { id: string }) {
  const t = useMessages(messages);
  return (
    <Section title={t.commonErrors}>
      <Loaded query={useOperation(getReview, { id })}>
        {({ exercises }) => {
          const shared = exercises.filter(({ errors }) => errors.some(isShared));
          return shared.length === 0 ? (
            <Text c="dimmed">{t.noCommonErrors}</Text>
          ) : (
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              {shared.map((reviewed) => (
                <ErrorCard key={reviewed.number} reviewed={reviewed} order={3} />
              ))}
            </SimpleGrid>
          );
        }}
      </Loaded>
    </Section>
  );
}

function Assignment({ book }: { book: Markbook }) {
  const t = useMessages(messages);
  const { id, title, handedIn, missing, work } = book;
  const [isChanging, setChanging] = useState(false);
  const isMarking = work.some(({ answers }) => answers.some(({ mark }) => mark.status === "marking"));
  useEffect(() => {
    const timer = isMarking ? setInterval(() => refresh(getMarkbook, getReview), WHILE_MARKING_MS) : undefined;
    return () => clearInterval(timer);
  }, [isMarking]);

  const actions = (
    <>
      <Button variant="subtle" onClick={() => setChanging(true)}>
        {t.change}
      </Button>
      <Button
        component="a"
        href={urlOf(downloadMarks, { id, language: useLanguage() })}
        variant="default"
        leftSection={<Download size={16} />}
      >
        {t.export}
      </Button>
      <Button
        component={Link}
        to={`/assignments/${id}/review`}
        variant="default"
        leftSection={<Presentation size={16} />}
      >
        {t.project}
      </Button>
    </>
  );
  const description = (
    <>
      <ClassesAndDeadline {...book} /> · {t.handedInOf(handedIn, handedIn + missing.length)}
    </>
  );
  return (
    <Page {...{ title, description, actions }}>
      <CommonErrors id={id} />
      <Marks book={book} />
      {missing.length > 0 && (
        <Section title={t.missing}>
          <Group gap={6}>
            {missing.map(({ id, name }) => (
              <Badge key={id} color="gray" size="lg">
                {name}
              </Badge>
            ))}
          </Group>
        </Section>
      )}
      {isChanging && <ChangeModal book={book} onClose={() => setChanging(false)} />}
    </Page>
  );
}

export default function AssignmentPage() {
  const { id = "" } = useParams();
  return <Loaded query={useOperation(getMarkbook, { id })}>{(book) => <Assignment book={book} />}</Loaded>;
}
