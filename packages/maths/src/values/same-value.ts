import { findMaths } from "../reading/find.ts";
import { list, type Tree } from "../tree.ts";
import { sameTree } from "./same.ts";

/** All the maths of a short text as one tree: "x₁=2，x₂=3" gives a list of two relations. */
export function readMaths(text: string): Tree | undefined {
  const trees = findMaths(text).map((found) => found.tree);
  return trees.length > 0 ? list(",", trees) : undefined;
}

/** Whether two values are surely the same, however each is written: 1/2, 0.5, 50%, 二分之一, x=0.5. */
export function sameValue(a: string | Tree, b: string | Tree): boolean {
  const [first, second] = [a, b].map((value) => (typeof value === "string" ? readMaths(value) : value));
  return first !== undefined && second !== undefined && sameTree(first, second) === true;
}
