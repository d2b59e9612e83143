import type { MathsTask, SolvedPart } from "#contracts/maths";
import type { KeySource } from "#contracts/tutoring";
import { keysByPart, kindOfArithmetic, numberOf, plainText, readMaths, type Topic, topicOf } from "#maths";
import type { Option } from "../guard/key.ts";
import { type Anatomy, anatomyOf } from "../statement.ts";
import { splitOptions } from "./parts.ts";
import type { ModelPlan } from "./plan.ts";
import { type Story, storyOf } from "./story.ts";

export interface Key {
  answer: string;
  source: KeySource;
}

export interface SubGoal {
  /** In words, without its value. */
  goal?: string;
  /** Present only once verified. */
  value?: string;
}

export interface Part extends Anatomy {
  text: string;
  /** The text without its options. */
  stem: string;
  options: Option[];
  task: MathsTask;
  topic: Topic;
  /** What answers are compared with. A model's key can confirm an answer, but never mark one wrong. */
  key?: Key;
  /** Everything that may be the answer, however little it is trusted. */
  guarded: string[];
  subGoals: SubGoal[];
  methods: ModelPlan["methods"];
  story?: Story;
}

export interface Problem {
  statement: string;
  parts: [Part, ...Part[]];
  refersToFigure: boolean;
  /** The solver could not be reached, so only a teacher's key is known. */
  isUnsolved?: boolean;
}

const TOPIC_OF_TASK: Partial<Record<MathsTask, Topic>> = {
  simplify: "simplify",
  expand: "simplify",
  factor: "factorise",
  system: "system",
  inequality: "inequality",
  derivative: "derivative",
  integral: "integral",
  limit: "limit",
  proof: "proof",
};

function partOf({ text, task, key: solved, milestones }: SolvedPart, teachers: string | undefined): Part {
  const { stem, options } = splitOptions(text);
  // "证明见解析" is a teacher's note, and nothing to mark against.
  const set = task === "proof" ? undefined : teachers;
  const key: Key | undefined = set
    ? { answer: set, source: "teacher" }
    : solved
      ? { answer: solved, source: "sympy" }
      : undefined;
  const tree = key && (!solved || task === "word-problem") ? readMaths(key.answer) : undefined;
  const named = TOPIC_OF_TASK[task] ?? topicOf(plainText(stem));
  const isArithmetic = named === "arithmetic" || (named === "general" && task === "arithmetic");
  const topic = isArithmetic ? kindOfArithmetic(plainText(stem)) : named;
  const value = tree && numberOf(tree);
  return {
    ...anatomyOf(stem),
    text,
    stem,
    options,
    task,
    topic,
    key,
    guarded: [set, solved].filter((answer) => answer !== undefined),
    subGoals: milestones.map((milestone) => ({ value: milestone })),
    methods: [],
    story: value === undefined ? undefined : storyOf(stem, topic, value),
  };
}

/** Joins what SymPy made of a statement with the teacher's key, which outranks it. */
export function problemOf(
  statement: string,
  solved: { parts: SolvedPart[]; refersToFigure: boolean },
  answer?: string,
): Problem {
  const whole: SolvedPart = { text: statement, task: "word-problem", milestones: [] };
  const keys = answer === undefined ? [] : keysByPart(answer, solved.parts.length);
  // A key that cannot be shared out among the parts is the key of the whole.
  const [first = partOf(whole, answer), ...rest] = keys ? solved.parts.map((part, at) => partOf(part, keys[at])) : [];
  return { statement, parts: [first, ...rest], refersToFigure: solved.refersToFigure };
}
