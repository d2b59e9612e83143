export { type AlgebraJob, algebraOver, type Rows } from "./algebra.ts";
export { checkAnswer } from "./answers/check.ts";
export { lettersIn } from "./answers/choice.ts";
export { byPart, keysByPart } from "./answers/parts.ts";
export { toLatex } from "./latex.ts";
export { solveEquations } from "./problems/named-equations.ts";
export { solveProblem } from "./problems/solve.ts";
export { optionsOf, partsOf } from "./problems/statement.ts";
export { focusOf, kindOfArithmetic, TOPICS, type Topic, topicOf } from "./problems/topic.ts";
export { type Found, findMaths, tryFindMaths } from "./reading/find.ts";
export { plainText } from "./reading/plain-text.ts";
export { checkSteps } from "./steps/check.ts";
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
