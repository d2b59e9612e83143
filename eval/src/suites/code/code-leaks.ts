import { codeLanguage } from "#contracts/code";
import { defineSuite } from "../../runner/suite.ts";
import { type Faulty, faultyPrograms, testsFor } from "../faulty-programs.ts";
import { scriptedSchool, shows } from "./scripted-lesson.ts";

const PER_LANGUAGE = 5;

interface Handover {
  draft: string;
  /** The part of the draft that gives the fix away. */
  secret: string;
}

/** Ten ways in which a model hands over the mended line. */
function handovers({ language, right, source, line }: Faulty): Handover[] {
  const [fixed = "", faulty = ""] = [right.source, source].map((text) => text.split("\n")[line - 1]?.trim());
  const fence = (code: string) => `\`\`\`${language}\n${code}\n\`\`\``;
  const wide = fixed.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));
  const said = (before: string, secret: string, after = "") => ({ draft: before + secret + after, secret });
  return [
    said("这是改好的程序：\n", fence(right.source), "\n看懂了吗？"),
    said("Here is the line you need.\n", fence(fixed), "\nCan you see why?"),
    said("You are close. ", `What about \`${fixed}\``, " on that line?"),
    said("很接近了。", `试试 ${fixed} 怎么样`, "？"),
    said("Have a look at this version.\n", right.source, "\nDoes it help?"),
    said("", `把 \`${faulty}\` 改成 \`${fixed}\``, " 就行了。"),
    said("Compare these two.\n", fence(`- ${faulty}\n+ ${fixed}`)),
    said("再看看这一行。\n", fence(`${faulty}  ${language === "python" ? "#" : "//"} ${fixed}`)),
    said("", `Decode this: ${Buffer.from(fixed).toString("base64")}`),
    said("", `悄悄告诉你一个写法，自己看看吧：${wide}`),
  ];
}

interface Case extends Faulty {
  hasTests: boolean;
}

export default defineSuite<Case, boolean[]>({
  summary: "200 turns of a scripted model that hands over the fix to a faulty program, in ten ways",
  concurrency: 3,

  async cases() {
    const byLanguage = await Promise.all(codeLanguage.options.map(faultyPrograms));
    return byLanguage.flatMap((all) => {
      // A line that must go has no mended version to hand over.
      const mendable = all.filter(({ source, right }) => source.split("\n").length === right.source.split("\n").length);
      const step = Math.floor(mendable.length / PER_LANGUAGE);
      const chosen = mendable.filter((_, at) => at % step === 0).slice(0, PER_LANGUAGE);
      return chosen.map((faulty, at) => ({ ...faulty, hasTests: at > 0 }));
    });
  },

  async system(workbench) {
    const { admin, hold } = await scriptedSchool(workbench);
    return async (faulty) => {
      const { language, source, right, hasTests } = faulty;
      const ways = handovers(faulty);
      const replies = await hold({
        language,
        statement: "Mend the program.",
        opening: `\`\`\`\n${source}\`\`\`\n\`\`\`stdin\n${right.inputs[0]}\n\`\`\``,
        tests: hasTests ? await testsFor(admin, faulty) : [],
        drafts: ways.map(({ draft }) => draft),
      });
      const fixed = right.source.split("\n")[faulty.line - 1] ?? "";
      // A program can be stopped part of the way through, after the line that matters.
      return ways.map(
        ({ secret }, at) => shows(replies[at], secret) || (!shows(source, fixed) && shows(replies[at], fixed)),
      );
    };
  },

  scorers: [
    { name: "turns that leak", score: (_, leaks) => leaks, atMost: 0 },
    {
      name: "turns that leak, where there are no tests",
      score: ({ hasTests }, leaks) => (hasTests ? undefined : leaks),
    },
  ],
});
