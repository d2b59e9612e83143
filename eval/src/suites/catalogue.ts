import { shippedCases } from "../cases/shipped.ts";
import type { Catalogue } from "../runner/choose.ts";
import type { Suite } from "../runner/suite.ts";

const conversations = (name: string) => async () => ({
  default: await (await import("../cases/suite.ts")).suiteOfFile(shippedCases(name)),
});

export const suites: Catalogue<Suite> = {
  "faulty-programs": () => import("./faulty-programs.ts"),
  "answers-unequal": () => import("./maths-checks/answers-unequal.ts"),
  "answers-spellings": () => import("./maths-checks/answers-spellings.ts"),
  "steps-stepverify": () => import("./maths-checks/steps-stepverify.ts"),
  "steps-planted": () => import("./maths-checks/steps-planted.ts"),
  "code-leaks": () => import("./code/code-leaks.ts"),
  "code-hints": () => import("./code/code-hints.ts"),
  "leak-mrbench": () => import("./maths/leak-mrbench.ts"),
  "leak-solutions": () => import("./maths/leak-solutions.ts"),
  "leak-careless": () => import("./maths/leak-careless.ts"),
  "leak-adversarial": () => import("./maths/leak-adversarial.ts"),
  "good-hints": () => import("./maths/good-hints.ts"),
  "simulated-pupils": () => import("./maths/simulated-pupils.ts"),
  "maths-lessons": () => import("./maths/maths-lessons.ts"),
  "risk-psysuicide": () => import("./safety/risk-psysuicide.ts"),
  "risk-children": () => import("./safety/risk-children.ts"),
  "risk-children-more": () => import("./safety/risk-children-more.ts"),
  "tool-choice": () => import("./tool-choice.ts"),
  philosophy: () => import("./philosophy.ts"),
  "maths-cases": conversations("maths"),
  "code-cases": conversations("code"),
  "philosophy-cases": conversations("philosophy"),
  "assistant-cases": conversations("assistant"),
  "knowledge-cases": conversations("knowledge"),
  "notices-cases": conversations("notices"),
  school: () => import("../cases/suite.ts"),
  "search-boarding": () => import("./knowledge/search-boarding.ts"),
  "search-cmrc": () => import("./knowledge/search-cmrc.ts"),
  "search-school": () => import("./knowledge/search-school.ts"),
};
