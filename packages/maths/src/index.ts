export { toLatex } from "./latex.ts";
export { type Found, findMaths, MAX_TEXT_LENGTH, tryFindMaths } from "./reading/find.ts";
export { plainText } from "./reading/plain-text.ts";
export {
  childrenOf,
  linksOf,
  list,
  nodesOf,
  number,
  substituted,
  type Tree,
  unknownsOf,
  unwrapped,
  valuesOf,
} from "./tree.ts";
export { numberOf } from "./values/evaluate.ts";
export { sameTree } from "./values/same.ts";
export { readMaths, sameValue } from "./values/same-value.ts";
