import { Button, Card, Checkbox, Group, Select, Stack, TextInput } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import { xor } from "es-toolkit";
import { useState } from "react";
import { Link } from "react-router";
import { listExercises } from "#contracts/classroom";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { AssignModal } from "../assignments/terms.tsx";
import { ExerciseModal } from "./exercise-modal.tsx";
import { messages } from "./messages.ts";
import { Points, usePointOptions } from "./points.tsx";
import { Statement } from "./statement.tsx";

export default function ExercisesPage() {
  const t = useMessages(messages);
  const [search, setSearch] = useDebouncedState("", 300);
  const [point, setPoint] = useState<string | null>(null);
  const [chosen, setChosen] = useState<string[]>([]);
  const [openId, setOpenId] = useState<string>();
  const [isAssigning, setAssigning] = useState(false);
  const exercises = useList(
    listExercises,
    { search: search || undefined, point: point ?? undefined },
    { keepPrevious: true },
  );

  const action =
    chosen.length > 0 ? (
      <Button onClick={() => setAssigning(true)}>{t.assignChosen(chosen.length)}</Button>
    ) : (
      <Button component={Link} to="/exercises/new">
        {t.setWork}
      </Button>
    );
  return (
    <Page title={t.title} actions={action}>
      <Group grow>
        <TextInput type="search" maxLength={100} label={t.search} onChange={({ target }) => setSearch(target.value)} />
        <Select searchable clearable label={t.point} data={usePointOptions()} value={point} onChange={setPoint} />
      </Group>
      <Loaded query={exercises} empty={t.none}>
        {(items) => (
          <Stack gap="xs">
            {items.map(({ id, points, ...exercise }) => (
              <Card key={id} padding="md">
                <Group wrap="nowrap" align="flex-start">
                  <Checkbox
                    mt={4}
                    aria-label={t.choose}
                    aria-describedby={id}
                    checked={chosen.includes(id)}
                    onChange={() => setChosen(xor(chosen, [id]))}
                  />
                  <Stack id={id} gap={6} flex={1} miw={0}>
                    <Statement exercise={exercise} />
                    <Points ids={points} />
                  </Stack>
                  <Button variant="subtle" size="compact-md" aria-describedby={id} onClick={() => setOpenId(id)}>
                    {t.open}
                  </Button>
                </Group>
              </Card>
            ))}
          </Stack>
        )}
      </Loaded>
      {openId && <ExerciseModal id={openId} onClose={() => setOpenId(undefined)} />}
      {isAssigning && <AssignModal exerciseIds={chosen} onClose={() => setAssigning(false)} />}
    </Page>
  );
}
