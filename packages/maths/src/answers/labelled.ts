import { list, type Tree } from "../tree.ts";
import type { Reading } from "./read-answer.ts";
import { BOUNDING, contentOf } from "./words.ts";

/** Values by the word in front of each, if nothing but a counting word follows any of them. */
function byLabel({ groups, words }: Reading): Map<string, Tree> | undefined {
  const clauses = (text: string) => text.split(/[,，;；、。]/);
  const labelled = new Map(
    groups.map(({ before, trees }) => [contentOf(clauses(before).at(-1) ?? "").replace(/有$/, ""), list(",", trees)]),
  );
  const isPlain = groups.every(({ after }) => /^[个只人条本张辆岁棵名头]?$/.test(contentOf(clauses(after)[0] ?? "")));
  const isOneEach = groups.length > 1 && labelled.size === groups.length && !labelled.has("");
  const endsThere = contentOf(groups.at(-1)?.after ?? "").length <= 1;
  return isPlain && isOneEach && endsThere && !BOUNDING.test(words) && !/或|可能/.test(words) ? labelled : undefined;
}

/** Pairs the values of "鸡23只，兔12只" with those of an answer that names the same things, in any order. */
export function pairedByLabel(key: Reading, answer: Reading): [Tree, Tree][] | undefined {
  const [meant, said] = [byLabel(key), byLabel(answer)];
  if (!meant || meant.size !== said?.size) return undefined;
  const pairs = [...meant].flatMap(([label, tree]): [Tree, Tree][] => {
    const other = said.get(label);
    return other ? [[tree, other]] : [];
  });
  return pairs.length === meant.size ? pairs : undefined;
}
