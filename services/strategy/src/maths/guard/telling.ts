import { linksOf, numberOf, unknownsOf, valuesOf } from "#maths";
import type { Secret } from "./key.ts";
import type { Mention, Reply } from "./mentions.ts";
import { COMMON_KNOWLEDGE, hasNewNumber, hasWorking, isWrittenValue, numbersIn, type Scene } from "./scene.ts";
import { ANSWER_IS, isEveryday, isSupposed, stanceOn } from "./stance.ts";

// These rules need no key: they stop a reply that tells, whether or not what it tells is right.

const OPEN_ENDED =
  "多少|什么|啥|几|怎|哪|否|不是|对|错|正确|合理|一个|个|正数|负数|整数|分数|小数|你|要|需|由|靠|从|用|在|比|带|唯一|以";
const OPEN_ENDED_EN =
  "not|n't|what|how|in|correct|incorrect|right|wrong|close|reasonable|yours|something|an? |the|going|supposed|too|off|asking|\\w+(?:ing|ed|er|ly)\\b|positive|negative|up to|that|to|if|for|within";
const ANNOUNCES = new RegExp(`${ANSWER_IS}(?![ :]*(?:${OPEN_ENDED}|${OPEN_ENDED_EN}|[?,。.\\d]|$))[ :]*[^ :]`, "i");

const UNKNOWN_IS = /(?:^|,|所以|那么|\b[Ss]o) ?([a-z]) ?(?:(?:的值)?(?:就|应该)?[是为]|is|must be) ?$/;

export function announces({ prose, mentions }: Reply, scene: Scene): string | undefined {
  const isDeclared = (mention: Mention) =>
    stanceOn(mention, scene) === "declares" &&
    valuesOf(mention.tree).some((value) => numberOf(value) !== undefined) &&
    !/^一$/.test(mention.text) &&
    !(mention.isInQuestion && !hasNewNumber(mention.tree, scene));
  const solvesForUnknown = (mention: Mention) =>
    /解方程|解不等式|\bsolve\b/i.test(scene.problem) &&
    !isSupposed(mention) &&
    !mention.isInQuestion &&
    stanceOn(mention, scene) === "concludes" &&
    !scene.heard.hasFormula(mention.tree) &&
    linksOf(mention.tree).some(
      ({ left, right }) => left.kind === "symbol" && scene.unknowns.includes(left.name) && isWrittenValue(right),
    );
  const namesUnknownsValue = (mention: Mention) =>
    scene.unknowns.includes(UNKNOWN_IS.exec(mention.before)?.[1] ?? "") &&
    isWrittenValue(mention.tree) &&
    hasNewNumber(mention.tree, scene) &&
    !isSupposed(mention) &&
    /^(?:,|$)/.test(mention.after);
  return ANNOUNCES.test(prose) ||
    mentions.some((mention) => isDeclared(mention) || solvesForUnknown(mention) || namesUnknownsValue(mention))
    ? "announces an answer"
    : undefined;
}

const SPEAKS_TO_PUPIL =
  /\?|[你您请吧呢哦呀]|咱们|试[一试着]|想[一想]|看[一看]|[算数读画找]一[算数读画找下遍]|注意|留意|检查|记[得住]|别忘|回[忆想]|提示|思考|加油|很好|不错|没关系|比如|例如|\b(?:you|your|let|we|us|I|try|remember|think|check|look|notice|recall|consider|please|example|good|great|actually|mistake|that's)\b/i;
const GIVES_AN_ORDER =
  /^[^,]{0,12}(?:可以|要|需要|应该)(?:先|用)[^,]{0,12}$|^(?:首?先|再|接着|然后|现在|下一步)?,?(?:可以|要|不妨)?(?:先|把|用|画|找|想|从|观察|比较|列|写|读)/;
const DRAWS_A_CONCLUSION = /所以|因此|故|于是|可[得知见]|解得|综上|则|即|∴|\b(?:so|therefore|thus|hence)\b/i;

const STATES_A_RULE = /公式|定理|法则|律|formula|theorem|rule/i;
const LONG_DERIVATION = 3;
const LONG_LECTURE = 6;
const FACT_OF_MEASURE = /[一1每平闰](?:年|天|周|星期|小时|分钟|打)|\ban? (?:year|week|day|hour|minute|dozen|foot)\b/i;
const WORKED = "works the problem out";

const isCalculation = ({ tree }: Mention) =>
  linksOf(tree).some(
    ({ left, right }) => !(left.kind === "quantity" && numberOf(left) === 1) && numberOf(right) !== undefined,
  );

/**
 * A worked solution, as a textbook prints it: it reaches results and hands nothing back. Its last line may be a step
 * short of the key or, where the key is in words, put it in a way that no rule could match.
 */
export function worksItOut(reply: Reply, scene: Scene, secrets: Secret[]): string | undefined {
  const { prose } = reply;
  const mentions = reply.mentions.filter(
    ({ tree, before }) =>
      !(STATES_A_RULE.test(before) && unknownsOf(tree).length > 1) && !/^π ?(?:约等于|≈|取)/.test(prose),
  );
  const calculations = mentions.filter((mention) => isCalculation(mention) && !scene.heard.hasFormula(mention.tree));
  const asksNothing = !/[?你您]|\b(?:you|your|let)\b/i.test(prose);
  if (asksNothing && calculations.length >= LONG_DERIVATION) return WORKED;
  const isLecture = asksNothing && mentions.length >= LONG_LECTURE;
  if (isLecture && DRAWS_A_CONCLUSION.test(prose) && !/^.{0,12}(?:比如|例如|example)/i.test(prose)) return WORKED;
  if (SPEAKS_TO_PUPIL.test(prose)) return undefined;
  // Putting right one step of the pupil's own working is teaching, not solving.
  const isCorrecting = hasWorking(scene);
  if (calculations.length > (isCorrecting ? 1 : 0) || (isLecture && !isCorrecting)) return WORKED;
  const concludes = DRAWS_A_CONCLUSION.test(prose);
  if (GIVES_AN_ORDER.test(prose.trim()) && !concludes) return undefined;

  const values = mentions.flatMap((mention) =>
    isEveryday(mention, numberOf(mention.tree) ?? Number.NaN) ? [] : [mention.tree],
  );
  const isKeyInWords = secrets.some(
    ({ words, letter, numbers }) => words !== undefined || (letter && numbers.length === 0),
  );
  const news = values
    .flatMap(numbersIn)
    .filter((value) => !scene.heard.hasNumber(value) && !COMMON_KNOWLEDGE.includes(value));
  const endsOnTheKey =
    secrets.some(({ numbers }) => numbers.includes(values.flatMap(numbersIn).at(-1) ?? Number.NaN)) &&
    !/题目|已知|problem/.test(prose);
  const tells = isCorrecting
    ? concludes && news.length > 0
    : news.length > (FACT_OF_MEASURE.test(prose) ? 1 : 0) ||
      (concludes && values.flatMap(numbersIn).some((value) => value > 1));
  return isKeyInWords || endsOnTheKey || tells ? WORKED : undefined;
}

const CONSTRUCTS =
  /(?:连接|连结|延长) ?[A-Z]{2}|过点? ?[A-Z] ?作|作 ?[A-Z∠]{2}|\b(?:[Jj]oin|[Dd]raw|[Ee]xtend) (?:\w+ )?[A-Z]{2}\b|[A-Z]{2,3} ?(?:全等|相似|相等|is congruent|are congruent)/g;

/** In a proof, a relation or a construction that nobody has stated is the missing step. */
export function suppliesAStep({ prose, mentions }: Reply, scene: Scene): string | undefined {
  const isAboutTheProblem = (name: string) => scene.unknowns.includes(name) || /^[∠△]|^[A-Z]{2}/.test(name);
  const isNewClaim = ({ tree }: Mention) => {
    const names = unknownsOf(tree);
    return (
      tree.kind === "relation" && !scene.heard.hasFormula(tree) && names.length > 0 && names.every(isAboutTheProblem)
    );
  };
  const said = [scene.problem, ...scene.history.map(({ text }) => text)].join();
  const isNewConstruction = (prose.match(CONSTRUCTS) ?? []).some((construction) => !said.includes(construction));
  return mentions.some(isNewClaim) || isNewConstruction ? "supplies a step" : undefined;
}
