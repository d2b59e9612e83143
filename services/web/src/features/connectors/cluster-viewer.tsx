import { Checkbox } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { Api } from "#client";
import { listClusterViewers, setClusterViewer } from "#contracts/tools";
import { useMessages } from "../../language/language.ts";
import { Failure } from "../../ui/states.tsx";
import { messages } from "./messages.ts";

/** The operator's switch, beside a school. */
export function ClusterViewer({ api, school }: { api: Api; school: string }) {
  const t = useMessages(messages);
  const viewers = useQuery({ queryKey: ["cluster-viewers"], queryFn: () => api.call(listClusterViewers, {}) });
  const set = useMutation({
    mutationFn: (allowed: boolean) => api.call(setClusterViewer, { school, allowed }),
    onSuccess: () => viewers.refetch(),
  });
  return (
    <>
      <Checkbox
        mt="xs"
        label={t.clusterViewer}
        disabled={!viewers.data}
        checked={set.isPending ? set.variables : (viewers.data?.schools.includes(school) ?? false)}
        onChange={({ target }) => set.mutate(target.checked)}
      />
      <Failure error={set.error ?? viewers.error} />
    </>
  );
}
