import { addConnector } from "#contracts/connectors";
import { callTool } from "#contracts/tools";
import { defineBenchmark } from "../runner/benchmark.ts";
import { percentile } from "../runner/statistics.ts";
import type { Row } from "../runner/terminal.ts";
import { serviceCaller } from "../stack/caller.ts";
import { markedClass } from "../stack/marked-class.ts";
import { startReceiver } from "../stack/receiver.ts";

const [PUPILS, WARM_UP, RUNS] = [45, 10, 100];

const CALLS = {
  current_time: {},
  timetable: { room: "302" },
  pupil_results: { pupil: "学生7" },
  common_errors: { class: "三(2)班", period: "this_week" },
};

export default defineBenchmark({
  summary: "a tool call as strategy sees it, and what rights, the record and the bus add to the tool's own work",
  async run(workbench) {
    const timetable = await startReceiver(() => ({ body: [{ period: 3, subject: "数学" }] }));
    workbench.afterwards(timetable.close);
    const stack = await workbench.stack({
      services: ["gateway", "safety", "classroom", "tool-executor", "memory", "identity", "inference-proxy"],
      settings: { QIFA_CONNECTOR_ORIGINS: timetable.url },
    });
    const school = await stack.newSchool();
    const roster = Array.from({ length: PUPILS }, (_, number) => [`学生${number}`, "21", number % 3 ? "x=-4" : "x=4"]);
    const { teacher } = await markedClass(school, "三年级2班", roster);
    await school.admin.call(addConnector, {
      ...{ name: "timetable", title: "课表", description: "课表", method: "GET", url: timetable.url, changes: false },
      ...{ parameters: [{ name: "room" }], roles: ["teacher"], authentication: { kind: "bearer" }, secret: "secret" },
    });
    const strategy = await serviceCaller(workbench, stack, school.id);

    const rows: Row[] = [];
    for (const [tool, values] of Object.entries(CALLS)) {
      const request = { userId: teacher.id, language: "zh", conversationId: "bench", turn: 1, tool } as const;
      const [whole, added]: [number[], number[]] = [[], []];
      for (let run = -WARM_UP; run < RUNS; run++) {
        const startedAt = performance.now();
        const call = await strategy.call(callTool, { ...request, arguments: JSON.stringify(values) });
        const elapsedMs = performance.now() - startedAt;
        if (call.status !== "done") throw new Error(`${tool}: ${call.summary}`);
        if (run < 0) continue;
        whole.push(elapsedMs);
        added.push(elapsedMs - (call.durationMs ?? 0));
      }
      rows.push({
        tool,
        calls: RUNS,
        "whole p50 ms": percentile(whole, 50),
        "added p50 ms": percentile(added, 50),
        "added p95 ms": percentile(added, 95),
      });
    }
    return rows;
  },
});
