import { Alert, Anchor, Badge, Button, Group, Table, Text, UnstyledButton } from "@mantine/core";
import { sumBy } from "es-toolkit";
import { useState } from "react";
import { Link } from "react-router";
import { confirmMarks, type Decision, type Mark, type Markbook } from "#contracts/marks";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { Section } from "../../ui/page.tsx";
import { Empty, Failure } from "../../ui/states.tsx";
import { MarkModal } from "./mark-modal.tsx";
import classes from "./marks.module.css";
import { messages } from "./messages.ts";

/** The marks on the page that were proposed by a model, or else by the tools. */
const proposals = ({ work, items }: Markbook, byModel: boolean): Decision[] =>
  work.flatMap(({ id: pupilId, revision, answers }) =>
    items.flatMap(({ exercise }, at) => {
      const { status, by, score, comment = "" } = answers[at]?.mark ?? {};
      const isWanted = status === "proposed" && (by === "model") === byModel;
      return isWanted && score !== undefined ? { pupilId, revision, exerciseId: exercise.id, score, comment } : [];
    }),
  );

const shareOf = ({ score }: Mark, fullMarks?: number) =>
  score === undefined ? undefined : score === fullMarks ? "all" : score === 0 ? "none" : "some";

const faceOf = ({ status, score, by }: Mark) =>
  status === "marking" ? "…" : `${score ?? "?"}${by === "model" && status === "proposed" ? " AI" : ""}`;

export function Marks({ book }: { book: Markbook }) {
  const t = useMessages(messages);
  const [open, setOpen] = useState<{ pupilId: string; at: number }>();
  const [asked, setAsked] = useState<Decision[]>();
  const [outdated, setOutdated] = useState(0);
  const confirming = useAction(confirmMarks, {
    onSuccess(result) {
      setOutdated(result.outdated);
      setAsked(undefined);
    },
  });
  const [checked, drafted] = [proposals(book, false), proposals(book, true)];
  const openWork = book.work.find(({ id }) => id === open?.pupilId);

  /** Goes down the same exercise, then along, to the next answer that no tool has decided. */
  function moveOn(stale: number) {
    const cells = book.items.flatMap((_, at) =>
      book.work.map(({ id, answers }) => ({ pupilId: id, at, ...answers[at]?.mark })),
    );
    const later = cells.slice(cells.findIndex(({ pupilId, at }) => pupilId === open?.pupilId && at === open.at) + 1);
    setOutdated(stale);
    setOpen(later.find(({ status, by }) => status === "needs-teacher" || (status === "proposed" && by === "model")));
  }

  const actions = (
    <Group gap="xs">
      {drafted.length > 0 && (
        <Button variant="default" onClick={() => setAsked(drafted)}>
          {t.confirmDrafted(drafted.length)}
        </Button>
      )}
      {checked.length > 0 && (
        <Button loading={confirming.isPending} onClick={() => confirming.mutate({ id: book.id, marks: checked })}>
          {t.confirmChecked(checked.length)}
        </Button>
      )}
    </Group>
  );
  if (book.work.length === 0) return <Empty>{t.nothingIn}</Empty>;
  return (
    <Section title={t.marks} actions={actions}>
      <Text size="sm" c="dimmed">
        {t.marksHint}
      </Text>
      <Failure error={confirming.error} />
      {outdated > 0 && <Alert color="amber">{t.outdated(outdated)}</Alert>}
      <Table.ScrollContainer type="native" minWidth={180 + 56 * book.items.length}>
        <Table verticalSpacing={6} horizontalSpacing={6}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t.pupil}</Table.Th>
              {book.items.map(({ exercise }, at) => (
                <Table.Th key={exercise.id} ta="center">
                  {at + 1}
                </Table.Th>
              ))}
              <Table.Th ta="right">{t.total}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {book.work.map(({ id, name, late, answers }) => (
              <Table.Tr key={id}>
                <Table.Th>
                  <Anchor component={Link} to={`/pupils/${id}`} mr="xs">
                    {name}
                  </Anchor>
                  {late && <Badge color="amber">{t.late}</Badge>}
                </Table.Th>
                {answers.map(({ mark }, at) => (
                  <Table.Td key={at} ta="center">
                    <UnstyledButton
                      className={classes.mark}
                      data-status={mark.status}
                      data-share={shareOf(mark, book.items[at]?.fullMarks)}
                      aria-label={[name, t.numbered(at + 1), faceOf(mark), t.status[mark.status]].join(", ")}
                      onClick={() => setOpen({ pupilId: id, at })}
                    >
                      {faceOf(mark)}
                    </UnstyledButton>
                  </Table.Td>
                ))}
                <Table.Td ta="right" fw={600}>
                  {answers.every(({ mark }) => mark.status === "confirmed")
                    ? sumBy(answers, ({ mark }) => mark.score ?? 0)
                    : "–"}
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
      {open && openWork && (
        <MarkModal
          key={`${open.pupilId} ${open.at}`}
          book={book}
          work={openWork}
          at={open.at}
          onDone={moveOn}
          onClose={() => setOpen(undefined)}
        />
      )}
      <Confirm
        opened={asked !== undefined}
        title={t.confirmTitle}
        label={t.confirm}
        action={confirming}
        onConfirm={() => confirming.mutate({ id: book.id, marks: asked ?? [] })}
        onClose={() => setAsked(undefined)}
      >
        {t.confirmDraftedWarning}
      </Confirm>
    </Section>
  );
}
