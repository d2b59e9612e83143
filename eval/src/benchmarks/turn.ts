import { defineBenchmark } from "../runner/benchmark.ts";
import { percentile } from "../runner/statistics.ts";
import type { Answer } from "../stack/chat.ts";

const PUPILS = 40;

export default defineBenchmark({
  summary: "what the platform itself adds to a maths turn, with an instant simulated replica",
  async run(workbench) {
    const school = await (await workbench.stack()).newSchool();

    async function lesson(number: number): Promise<Answer[]> {
      const chat = await (await school.add("pupil")).startChat("maths");
      const answers: Answer[] = [];
      for (const text of [`解方程 3x + ${number} = ${number + 21}`, "x = 5", "不会"])
        answers.push(await chat.say(text));
      return answers;
    }

    await lesson(PUPILS);
    const alone: Answer[] = [];
    for (let pupil = 0; pupil < PUPILS; pupil++) alone.push(...(await lesson(pupil)));
    const together = await Promise.all(Array.from({ length: PUPILS }, (_, pupil) => lesson(PUPILS + 1 + pupil)));

    return Object.entries({ "one at a time": alone, [`${PUPILS} at once`]: together.flat() }).map(
      ([pupils, answers]) => {
        const whole = answers.map(({ totalMs }) => totalMs);
        return {
          pupils,
          turns: answers.length,
          prepared: answers.filter(({ source }) => source === "prepared").length,
          "p50 ms": percentile(whole, 50),
          "p95 ms": percentile(whole, 95),
        };
      },
    );
  },
});
