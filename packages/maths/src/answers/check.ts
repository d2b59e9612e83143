import type { AnswerCheck } from "#contracts/maths";
import type { Algebra } from "../algebra.ts";
import { toLatex } from "../latex.ts";
import { readQuestion } from "../problems/question.ts";
import { optionsOf } from "../problems/statement.ts";
import { list, type Tree } from "../tree.ts";
import { sameTree } from "../values/same.ts";
import { inProblemsTerms } from "./asked.ts";
import { lettersIn } from "./choice.ts";
import { claimsOf } from "./claim.ts";
import { checkClock } from "./clock.ts";
import { compareTrees, type Mark } from "./compare.ts";
import { mayBeMisread } from "./doubt.ts";
import { isRestated, isUnfinished } from "./form.ts";
import { pairedByLabel } from "./labelled.ts";
import { conclusionOf, isWorking, type Reading, readAnswer } from "./read-answer.ts";
import { respelled } from "./respell.ts";
import { BOUNDING, compareWords, contentOf, countDifferentThings, DIRECTED, equallySure, synonymOf } from "./words.ts";

type Request = { expected: string; given: string; problem?: string };

const MAX_ANSWER_LENGTH = 2_000;

const treeOf = ({ groups }: Reading) =>
  list(
    ",",
    groups.flatMap((group) => group.trees),
  );
const asText = (text: string) => (text ? `\\text{${text.replace(/[\\{}$&#^_%~]/g, "").slice(0, 100)}}` : "");

/** Which of the formulas in a sentence is the answer. Undefined if several might be. */
function answerIn(reading: Reading, key: Tree, problem: string): Tree | undefined {
  const all = reading.groups.flatMap((group) => group.trees);
  const [last] = all.slice(-1);
  if (!last || all.length === 1) return last;
  // Working comes before its result: "2x = 6, x = 3".
  const afterWorking = all.slice(all.findLastIndex(isWorking) + 1);
  if (all.some(isWorking) && !isWorking(key) && !(key.kind === "list" && key.items.some(isWorking)))
    return afterWorking.length > 0 ? list(",", afterWorking) : last;
  if (
    reading.groups.length === 1 ||
    key.kind === "list" ||
    /[也还或]|可能|\b(?:or|maybe|either)\b/i.test(reading.words.replace(/还[剩有要需]/g, ""))
  )
    return treeOf(reading);
  const givens = readQuestion(problem).formulas.map((found) => found.tree);
  const fresh = reading.groups.filter(
    ({ trees }) => !trees.every((tree) => givens.some((given) => sameTree(given, tree))),
  );
  const stated = reading.groups.filter(({ before }) =>
    /(?:[是为得共剩]|共有|等于|需要|\b(?:is|are|get|got|has|have))[\s$:：]*$/.test(before),
  );
  const [only] = [fresh, stated].find((groups) => groups.length === 1) ?? [];
  return only && list(",", only.trees);
}

/** Whether the words round two equal values leave them the same answer. */
function wordsAgree(key: Reading, answer: Reading): boolean | undefined {
  const [meant, said] = [contentOf(key.words), contentOf(answer.words)];
  if (meant === said) return meant.length <= 2 || equallySure(key.words, answer.words) || undefined;
  if (answer.groups.some(({ after }) => /^[多几来]/.test(after)) && !meant.includes("多")) return undefined;
  const plain = (words: string) =>
    words.replace(
      /对不对|是不是|多少|不是|不对|不太?(?:确定|知道)|\bnot sure|舍去?|不符?合题意|\bnot\b(?=.*\b(?:but|it's|is)\b)/g,
      "",
    );
  const [keyWords, answerWords] = [plain(key.words), plain(answer.words)];
  if (BOUNDING.exec(keyWords)?.[0] !== BOUNDING.exec(answerWords)?.[0]) return undefined;
  const [keyDirection, direction] = [keyWords, answerWords].map((words) => words.match(DIRECTED)?.join());
  if (keyDirection && keyDirection !== direction) return direction && meant.length === said.length ? false : undefined;
  // A counted noun may be left out or put another way, but two different sentences may be about different things.
  const isNoun = ({ groups }: Reading) =>
    groups.every(
      ({ before, after }) =>
        contentOf(before) === "" &&
        /^(?:[个只本人条张支棵朵辆件台名位次块颗根盒箱袋瓶页道岁份组种]?|[a-z]+)$/.test(contentOf(after)),
    );
  if (countDifferentThings(meant, said)) return undefined;
  if (meant === "" || said === "" || isNoun(key) || isNoun(answer)) return true;
  const isNounPhrase = key.groups.every(({ before }) => contentOf(before) === "") && !/[是的都]/.test(key.words);
  return (isNounPhrase && said.includes(meant) && equallySure(key.words, answer.words)) || undefined;
}

async function checkChoice(
  { expected, given, problem = "" }: Request,
  algebra: Algebra,
): Promise<AnswerCheck | undefined> {
  const { question, options } = optionsOf(problem);
  const keyLetters = options.size > 0 || /^[^a-z]*$/.test(expected) ? lettersIn(expected) : undefined;
  const picked = lettersIn(given);
  // Without options, "ACB" and "ABC" may be two orders rather than one choice.
  const isOrder = options.size === 0 && expected.replace(/[^A-F]/g, "") !== keyLetters && (keyLetters?.length ?? 0) > 1;
  if (keyLetters && picked && !isOrder)
    return { verdict: keyLetters === picked ? "correct" : "wrong", readAs: asText(picked) };
  const [keyOption, pickedOption] = [options.get(keyLetters ?? ""), options.get(picked ?? "")];
  if (keyOption) return checkValue({ expected: keyOption, given, problem: question }, algebra);
  if (pickedOption)
    return {
      ...(await checkValue({ expected, given: pickedOption, problem: question }, algebra)),
      readAs: asText(picked ?? ""),
    };
  if (keyLetters?.length !== 1 || !/^\W*[A-F]\W*$/.test(expected)) return undefined;
  // The key is a letter and the answer is not: it may well be what that option says.
  const { verdict, readAs } = await checkValue({ expected, given }, algebra);
  return { verdict: verdict === "wrong" ? "undecided" : verdict, readAs };
}

async function checkValue({ expected, given, problem = "" }: Request, algebra: Algebra): Promise<AnswerCheck> {
  const meant = readAnswer(expected);
  // A lone x or v is a cross or a tick only beside a key in words.
  if (!meant?.groups.length || (synonymOf(expected) >= 0 && !/^\W*[xv]\W*$/i.test(expected))) {
    const isCopy = given.trim() !== "" && given.replace(/[\s$]/g, "") === expected.replace(/[\s$]/g, "");
    const verdict = isCopy
      ? "correct"
      : meant || synonymOf(expected) >= 0
        ? compareWords(expected, given, problem)
        : "undecided";
    return { verdict, readAs: verdict === "unreadable" ? "" : asText(given.trim()) };
  }
  const said = readAnswer(contentOf(meant.words) === "" || meant.groups.length === 1 ? conclusionOf(given) : given);
  if (!said?.groups.length) return { verdict: "unreadable", readAs: "" };
  const pairs = pairedByLabel(meant, said) ?? [];
  const marks = await Promise.all(pairs.map(([key, answer]) => compareTrees(key, answer, false, algebra)));
  const worst = marks.find(({ verdict }) => verdict !== "correct") ?? marks[0];
  if (worst) return { verdict: worst.verdict, readAs: toLatex(treeOf(said)) };
  const key = treeOf(meant);
  const answer = answerIn(said, key, problem);
  if (!answer) {
    const mayHoldTheKey = said.groups.some(({ trees }) => trees.some((tree) => sameTree(key, tree) !== false));
    const isInDoubt = mayHoldTheKey || mayBeMisread(key, treeOf(said), said);
    return { verdict: isInDoubt ? "undecided" : "wrong", readAs: toLatex(treeOf(said)) };
  }
  const mark = await markAnswer(key, answer, problem, algebra);
  if (mark.verdict === "wrong" && !mark.finding && mayBeMisread(key, answer, said))
    return { verdict: "undecided", readAs: toLatex(answer) };
  const agree = mark.verdict === "correct" ? wordsAgree(meant, said) : true;
  return { ...(agree ? mark : { verdict: agree === false ? "wrong" : "undecided" }), readAs: toLatex(answer) };
}

async function markAnswer(key: Tree, answer: Tree, problem: string, algebra: Algebra): Promise<Mark> {
  if (problem.trim() === "") return compareTrees(key, answer, false, algebra);
  const question = readQuestion(problem);
  const asksForRoots = /方程|[的实]根|零点|因数|约数|哪些|\b(?:solve|roots?|zeros|factors)\b/i.test(problem);
  const mark = await compareTrees(...inProblemsTerms(key, answer, problem), asksForRoots, algebra);
  if (mark.verdict === "wrong") return mark;
  const final = list(
    ",",
    claimsOf(answer).map((claim) => claim.value),
  );
  if (isRestated(key, answer, question) || isRestated(key, final, question))
    return { verdict: "wrong", finding: "restated" };
  const keyValues = list(
    ",",
    claimsOf(key).map((claim) => claim.value),
  );
  return mark.verdict === "correct" && isUnfinished(keyValues, final, question)
    ? { verdict: "undecided", finding: "not-final" }
    : mark;
}

export async function checkAnswer(request: Request, algebra: Algebra): Promise<AnswerCheck> {
  if (request.given.length > MAX_ANSWER_LENGTH) return { verdict: "unreadable", readAs: "" };
  if (request.expected.length > MAX_ANSWER_LENGTH) return { verdict: "undecided", readAs: "" };
  const { expected, given, problem = "" } = request;
  const check =
    checkClock(expected, given, problem) ??
    (await checkChoice(request, algebra)) ??
    (await checkValue(request, algebra));
  if (check.verdict === "correct") return check;
  // Typed alone, "4!" may be an eager 4 and "0,5" a half. The pupil gets the benefit of the doubt; a key is as it is.
  const second = {
    problem,
    expected: /[,，!]/.test(expected) ? expected : respelled(expected),
    // A tablet's keyboard gives capitals unasked.
    given: respelled(/[A-Z]/.test(expected) ? given : given.toLowerCase()),
  };
  if (second.expected === expected && second.given === given) return check;
  const kindly = await checkValue(second, algebra);
  return kindly.verdict === "correct" ? kindly : check;
}
