import { Alert } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import type { Api } from "#client";
import { listReplicas, type PoolStatus } from "#contracts/inference";
import type { School } from "#contracts/schools";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { messages } from "./messages.ts";
import { Pool } from "./pool.tsx";
import { Usage } from "./usage.tsx";

function Attention({ pools }: { pools: PoolStatus[] }) {
  const t = useMessages(messages);
  const isDown = ({ name, replicas }: PoolStatus) =>
    name !== "embedding" && !replicas.some(({ state }) => state === "ready" || state === "doubted");
  const out = pools.flatMap(({ replicas }) => replicas).filter(({ state }) => state === "out").length;
  if (pools.some(isDown)) return <Alert color="red" bg="red.0" icon={<TriangleAlert />} title={t.noModel} />;
  return out > 0 && <Alert color="amber" bg="amber.0" icon={<TriangleAlert />} title={t.someOut(out)} />;
}

/** The operator's view of the replicas, their queues, and what each school uses. */
export function Models({ api, schools }: { api: Api; schools: School[] }) {
  const t = useMessages(messages);
  const status = useQuery({
    queryKey: ["replicas"],
    queryFn: ({ signal }) => api.call(listReplicas, {}, signal),
    refetchInterval: 2_000,
  });
  return (
    <Page title={t.title} description={status.data && t.instances(status.data.instances)}>
      <Loaded query={status}>
        {({ pools }) => (
          <>
            <Attention pools={pools} />
            {pools.map(
              (pool) => (pool.name === "chat" || pool.replicas.length > 0) && <Pool key={pool.name} pool={pool} />,
            )}
            <Usage api={api} schools={schools} load={pools.flatMap((pool) => pool.schools)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
