import { Badge, Group } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { groupBy } from "es-toolkit";
import { type Exercise, listKnowledgePoints } from "#contracts/classroom";
import { call } from "../../api/client.ts";
import { useLanguage, useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

function usePoints() {
  const queryKey = ["knowledge-points", useLanguage()];
  const queryFn = () => call(listKnowledgePoints, {});
  return useQuery({ queryKey, queryFn, staleTime: Number.POSITIVE_INFINITY }).data?.items ?? [];
}

/** The knowledge points as a select's options, under their school years. */
export function usePointOptions(only?: Exercise["mode"]) {
  const t = useMessages(messages);
  const points = usePoints().filter(({ mode }) => mode === (only ?? mode));
  const groups = groupBy(points, ({ mode, grade }) => (mode === "code" ? t.programming : t.grade(grade)));
  return Object.entries(groups).map(([group, members]) => ({
    group,
    items: members.map(({ id, name }) => ({ value: id, label: name })),
  }));
}

export function Points({ ids = [] }: { ids?: string[] }) {
  return (
    <Group gap={6}>
      {usePoints()
        .filter(({ id }) => ids.includes(id))
        .map(({ id, name }) => (
          <Badge key={id} color="gray">
            {name}
          </Badge>
        ))}
    </Group>
  );
}
