/** An exercise's text by what it is for. A pupil will see `rest`. */
interface Pieces {
  rest: string;
  answer?: string;
  solution?: string;
}

const tag = (names: string) => `[【[](?:${names})[】\\]]`;

/** What begins each kind of piece. Question banks add remarks on an exercise, which nobody needs here. */
const LABELS = {
  answer: [
    tag("(?:参考|正确|标准)?答案"),
    "[(（]?(?:参考|正确|标准)?答案\\s*[:：]",
    "^(?:参考|正确|标准)?答案(?:[ \\t　]+|[是为](?!多少|几|什么|[\\s_＿(（]*(?:[)）]|$)))",
    "[(（]?\\b(?:answer|ans|key)\\s*[:：]",
  ],
  solution: [
    tag("解析|详解|解答|分析|小问\\d详解"),
    "(?:解析|详解)\\s*[:：]",
    "^(?:解|证明|solution)\\s*[:：]",
    "^(?=答[:：].*\\d|故选|故答案)",
  ],
  remark: [tag("考点|知识点|专题|难度|来源|点评|点睛")],
};
const LABEL = new RegExp(
  Object.entries(LABELS)
    .map(([kind, forms]) => `(?<${kind}>${forms.join("|")})`)
    .join("|"),
  "gim",
);
const CONCLUSION = /(?:故选|故答案[为是]?|^答(?=[:：].*\d))[:：]?\s*(.+?)[.．。]?$/gm;
/** How far to either side of a label its meaning is looked for. */
const CONTEXT = 500;
const PART = /[(（]([1-9])[)）]/g;
/** A teacher's copy has the choice or the tick already in its brackets. */
const FILLED_IN = /(?<![a-zA-Z])[(（]\s*(?:([A-F]{1,4})(?=[^\n]*\n+A[.．、])|([√×✓✗对错]))\s*[)）](?=[.．。]?[ \t]*$)/m;

export const hasSolution = (text: string): boolean => [...text.matchAll(LABEL)].some(({ groups }) => groups?.solution);

/** "证明：" may set the task, and an exercise may show someone's answer in order to ask what is wrong with it. */
function isPartOfTask({ 0: label, index, input }: RegExpExecArray): boolean {
  const before = input.slice(Math.max(0, index - CONTEXT), index);
  const after = input.slice(index, index + CONTEXT);
  if (/^[【[]/.test(label)) return false;
  if (label.startsWith("证明")) return index > 0 ? !/求证|证明|说明/.test(before) : !/[∵∴]|因为|所以/.test(after);
  return (
    /(?<!题)的$/.test(before) || (/(?:如下|解法|做法|过程)[:：]\s*$/.test(before) && /[?？]|改正|指出/.test(after))
  );
}

function piecesOf(text: string): Pieces {
  const labels = [...text.matchAll(LABEL)].filter((label) => !isPartOfTask(label));
  const said = (kind: keyof typeof LABELS) =>
    labels.flatMap((label, at) => {
      if (label.groups?.[kind] === undefined) return [];
      const piece = text.slice(label.index + label[0].length, labels[at + 1]?.index).trim();
      const bare = /^[(（]/.test(label[0]) ? piece.replace(/[)）]$/, "") : piece;
      return /^[\s_＿]*$/.test(bare) ? [] : bare;
    });
  const solution = said("solution").join("\n");
  const [conclusion, another] = [...solution.matchAll(CONCLUSION)];
  const rest = text.slice(0, labels[0]?.index).trim();
  const filled = FILLED_IN.exec(rest)?.slice(1).find(Boolean);
  return {
    rest: rest.replace(FILLED_IN, "（　　）"),
    answer: said("answer")[0] ?? filled ?? (another ? undefined : conclusion?.[1]),
    solution: (solution !== conclusion?.[0] && solution) || undefined,
  };
}

const lastPartOf = (text: string) => Number([...text.matchAll(PART)].at(-1)?.[1]);

/** Takes keys and solutions out of a text, wherever they stand: at its end, or under each of its parts. */
export function takeApart(text: string): Pieces {
  const [first = "", ...later] = text.split(/\n(?=[(（][2-9][)）])/);
  const stretches = [first];
  for (const stretch of later) {
    const current = stretches.pop() ?? "";
    const { rest } = piecesOf(current);
    const resumes = rest.length < current.trim().length && Number(stretch[1]) === lastPartOf(rest) + 1;
    stretches.push(...(resumes ? [current, stretch] : [`${current}\n${stretch}`]));
  }
  if (stretches.length === 1) return piecesOf(text);

  const parts = stretches.map(piecesOf);
  const joined = (kind: "answer" | "solution") =>
    parts.flatMap((part) => (part[kind] ? `(${lastPartOf(part.rest)}) ${part[kind]}` : [])).join("\n") || undefined;
  return { rest: parts.map(({ rest }) => rest).join("\n"), answer: joined("answer"), solution: joined("solution") };
}
