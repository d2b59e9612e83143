import { sum, sumBy } from "es-toolkit";
import { z } from "zod";
import { listReplicas } from "#contracts/inference";
import { table } from "../table.ts";
import { builtIn, say } from "../tool.ts";

/** The operator has lent a school this view, so it shows no address and nothing of any one other school. */
export const clusterState = builtIn({
  name: "cluster_state",
  possibleRoles: ["admin"],
  parameters: z.object({}),
  async run(_, context) {
    const { pools } = await context.call(listReplicas, {});
    const replicas = pools.flatMap((pool) =>
      pool.replicas.map((replica, index) => ({ ...replica, name: `${pool.name} ${index + 1}` })),
    );
    const summary = say(context, "cluster", {
      ready: replicas.filter(({ state }) => state === "ready").length,
      count: replicas.length,
      waiting: sumBy(pools, ({ schools }) => sumBy(schools, ({ waiting }) => sum(Object.values(waiting)))),
    });
    const rows = replicas.map(({ name, model = "", state, slots, running }) => {
      return [name, model, say(context, `replica.${state}`), slots, running];
    });
    return { summary, views: table(context, "replicas", rows) };
  },
});
