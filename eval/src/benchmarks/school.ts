import { signIn } from "#contracts/identity";
import { importRoster } from "#contracts/people";
import { writeCsv, writeXlsx } from "#sheets";
import { defineBenchmark } from "../runner/benchmark.ts";
import { percentile } from "../runner/statistics.ts";

const RUNS = 3;
const CLASS_SIZE = 45;
const PASSWORD = "correct horse battery";

async function roster(pupils: number, format: "xlsx" | "csv"): Promise<File> {
  const rows = Array.from({ length: pupils }, (_, n) => [
    String(n).padStart(8, "0"),
    `学生${n}`,
    `三年级${Math.floor(n / CLASS_SIZE)}班`,
  ]);
  rows.unshift(["学号", "姓名", "班级"]);
  const bytes = format === "csv" ? await writeCsv(rows) : await writeXlsx([{ name: "名册", rows }]);
  return new File([bytes], `roster.${format}`);
}

export default defineBenchmark({
  summary: "rosters and a class signing in, while another pupil chats with an instant simulated replica",
  async run(workbench) {
    const stack = await workbench.stack();
    const school = await stack.newSchool();
    const bystander = await school.add("pupil");

    /** `prepare` is not timed; the work that it returns is. */
    async function measure(job: string, prepare: () => Promise<() => Promise<unknown>>, runs = RUNS) {
      const [jobMs, turnMs]: [number[], number[]] = [[], []];
      for (let run = 0; run < runs; run++) {
        const [work, chat] = [await prepare(), await bystander.startChat("maths")];
        const began = performance.now();
        const done = work().finally(() => jobMs.push(performance.now() - began));
        const chatting = async () => {
          while (jobMs.length === run) turnMs.push((await chat.say("解方程 3x + 4 = 19")).totalMs);
        };
        await Promise.all([done, chatting()]);
      }
      return {
        job,
        runs,
        "p50 ms": percentile(jobMs, 50),
        turns: turnMs.length,
        "turn p50 ms": percentile(turnMs, 50),
        "slowest turn ms": Math.max(...turnMs),
      };
    }

    const upload =
      (pupils: number, format: "xlsx" | "csv", dryRun: boolean, status = 200) =>
      async () => {
        const [{ admin }, file] = [await stack.newSchool(), await roster(pupils, format)];
        return async () => {
          const response = await admin.fetch(importRoster, { file, dryRun });
          const { pupils: read } = (await response.json()) as { pupils?: unknown[] };
          if (response.status !== status || (read && read.length !== pupils))
            throw new Error(`The roster got ${response.status}`);
        };
      };

    const pupils = await Promise.all(
      Array.from({ length: CLASS_SIZE }, () => school.add("pupil", { password: PASSWORD })),
    );
    const signInTogether = () =>
      Promise.all(
        pupils.map(({ username }) =>
          stack.anonymous.call(signIn, { school: school.slug, username, password: PASSWORD }),
        ),
      );

    await (await bystander.startChat("maths")).say("解方程 3x + 4 = 19");
    return [
      await measure("nothing, for half a second", async () => () => new Promise((resolve) => setTimeout(resolve, 500))),
      await measure("45 sign in together", async () => signInTogether),
      await measure("preview 45, xlsx", upload(CLASS_SIZE, "xlsx", true)),
      await measure("preview 5,000, xlsx", upload(5_000, "xlsx", true)),
      await measure("preview 5,000, CSV", upload(5_000, "csv", true)),
      await measure("import 5,000, xlsx", upload(5_000, "xlsx", false)),
      await measure("import 50,000, xlsx", upload(50_000, "xlsx", false), 1),
      await measure("refuse 60,000, xlsx", upload(60_000, "xlsx", false, 413)),
    ];
  },
});
