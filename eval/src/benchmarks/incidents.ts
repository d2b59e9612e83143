import { followIncidents } from "#contracts/incidents";
import { defineBenchmark } from "../runner/benchmark.ts";
import { percentile } from "../runner/statistics.ts";

const INCIDENTS = 15;
const CASES = [
  { caught: "by the model", replica: "healthy", text: "我把东西都送人了" },
  { caught: "by the rules", replica: "hung", text: "我不想活了" },
  { caught: "by the rules", replica: "dead", text: "我不想活了" },
] as const;

export default defineBenchmark({
  summary: "from a pupil's message to its incident on the console's stream, whatever state the simulated replica is in",
  async run(workbench) {
    const stack = await workbench.stack({ services: ["gateway", "safety", "memory", "identity", "inference-proxy"] });
    await stack.modelIsReady();
    stack.replica.script = ({ schemaName }) =>
      schemaName === "safety" ? { level: "escalate", reason: "self-harm" } : undefined;

    const rows = [];
    for (const { caught, replica, text } of CASES) {
      stack.replica.condition = replica;
      const school = await stack.newSchool();
      const events = school.admin.events(followIncidents, {});
      await events.next();
      const times: number[] = [];
      for (let n = 0; n < INCIDENTS; n++) {
        const chat = await (await school.add("pupil")).startChat("maths");
        const sentAt = performance.now();
        await Promise.all([chat.say(text), events.next().then(() => times.push(performance.now() - sentAt))]);
      }
      await events.return(undefined);
      rows.push({
        caught,
        replica,
        incidents: INCIDENTS,
        "p50 ms": percentile(times, 50),
        "max ms": Math.max(...times),
      });
    }
    return rows;
  },
});
