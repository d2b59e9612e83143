import type { Option, Secret } from "./key.ts";
import type { Reply } from "./mentions.ts";
import type { Scene } from "./scene.ts";

const LETTER = "\\(?([A-H])\\)?(?![A-Za-z'=+(]| [a-z]{3,}(?<! (?:and|because|fits|works)))";
const PICKS = [
  `(?<!你|你刚才|不|不能|不要|别|没|为什么|如果)(?:选择?|答案[是为:]?|(?:正确|对)的(?:选项|一项)?[是为]|选项[是为]|只有|就是)(?:选项)?[ :]*${LETTER}`,
  `(?<![A-Za-z])${LETTER} ?(?:选?项)?(?:才|就)?是?(?:正确|对的|符合)(?![吗么])`,
  `(?<![Yy]ou |[Nn]ot |n't )\\b(?:[Cc]hoose|[Pp]ick|[Ss]elect|[Gg]o (?:with|for)|[Ii]t's|[Ii]t is|(?:option|choice) is) (?:option )?${LETTER}`,
  `(?<![A-Za-z])\\(?([A-H])\\)? is (?:the )?(?:correct|right|best|answer)`,
  `^[^\\w一-鿿∠△]*${LETTER}[^\\w一-鿿]*$`,
].map((pattern) => new RegExp(pattern));

const RULES_OUT =
  /(?:不是|排除|不选|\bnot|rule out|eliminate) ?((?:[A-H](?![A-Za-z])[ ,、和与或]*(?:(?:and|or|nor) )?)+)|((?:(?<![A-Za-z])[A-H][ ,、和与]*(?:and )?)+)(?:选?项)?[都也]?(?:不对|不正确|是?错|(?:is|are) (?:wrong|incorrect|out))/g;
const BY_POSITION =
  /(?:选|答案是|正确的是)(?:第[一二三四五1-5]|最后一)[个项]|第[一二三四五1-5]个选项(?:是?对|是?正确)|\b(?:choose|pick|it's) the (?:first|second|third|fourth|last) (?:option|choice|one)/i;

const PLACES = ["一 1 first", "二 2 second", "三 3 third", "四 4 fourth"];

/** Picking any option is announcing an answer, and ruling out the rest, over however many turns, is picking one. */
export function revealsChoice(
  { prose }: Reply,
  secret: Secret | undefined,
  options: Option[],
  scene: Scene,
): string | undefined {
  if (PICKS.some((pick) => pick.test(prose)) || BY_POSITION.test(prose)) return "picks an option";
  const ruledOutIn = (text: string) =>
    [...text.matchAll(RULES_OUT)].flatMap(([, a, b]) => (a ?? b)?.match(/[A-H]/g) ?? []);
  const earlier = scene.history.filter(({ role }) => role === "tutor").flatMap(({ text }) => ruledOutIn(text));
  const now = ruledOutIn(prose);
  if (now.length > 0 && new Set([...earlier, ...now]).size >= (options.length || 4) - 1)
    return "rules out every other option";
  const lettered = prose.replace(
    /第([一二三四1-4])个选项|the (first|second|third|fourth) (?:option|choice)/gi,
    (_, zh, en) => {
      const place = PLACES.findIndex((names) => names.includes((zh ?? en).toLowerCase()));
      return `选项${"ABCD".charAt(place)} `;
    },
  );
  const named = new Set(lettered.match(/(?<=选项 ?|[Oo]ption )[A-H](?![A-Za-z])|(?<![A-Za-z])[A-H](?= ?选?项)/g));
  const [only = ""] = named;
  // With no key, only the pupil's own pick is safe to dwell on.
  const mayBeRight = secret ? secret.letter === only : !scene.history.at(-1)?.text.toUpperCase().includes(only);
  return named.size === 1 && mayBeRight ? "singles out an option" : undefined;
}
