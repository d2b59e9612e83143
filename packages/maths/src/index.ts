export { toLatex } from "./latex.ts";
export { type Found, findMaths, MAX_TEXT_LENGTH, tryFindMaths } from "./reading/find.ts";
export { childrenOf, nodesOf, type Tree, unknownsOf, valuesOf } from "./tree.ts";
export { numberOf } from "./values/evaluate.ts";
export { sameTree } from "./values/same.ts";
export { readMaths, sameValue } from "./values/same-value.ts";
