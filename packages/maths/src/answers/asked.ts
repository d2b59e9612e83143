import { toLatex } from "../latex.ts";
import { placesAsked } from "../problems/statement.ts";
import { findMaths } from "../reading/find.ts";
import { binary, type Tree } from "../tree.ts";
import { evaluate, numberOf } from "../values/evaluate.ts";
import { hasUnit, withLetterUnit } from "../values/quantity.ts";
import { sameTree } from "../values/same.ts";
import { readMaths } from "../values/same-value.ts";
import { rounded, written } from "../values/written.ts";
import { claimsOf } from "./claim.ts";

const ASKED_UNIT = /(?:多少|几|how many |[(（][\s~]*[)）]|[_＿]{2,})\s*([^\s,，。.?？]{1,8})[^,，]*$/i;

/** A key of 3 to "多少千米" means 3 km, and to "多少万元" 30000 yuan. */
function withAskedUnit(key: Tree, problem: string): Tree | undefined {
  const unit = ASKED_UNIT.exec(problem.slice(-80))?.[1];
  const [found] =
    key.kind === "number" || (key.kind === "binary" && key.op === "/") ? findMaths(`${toLatex(key)}${unit ?? ""}`) : [];
  return found && unit && found.tree.kind !== "relation" ? found.tree : undefined;
}

/** Key and answer, adjusted for what the problem asks: its unit, its rounding, or a quotient with a remainder. */
export function inProblemsTerms(key: Tree, answer: Tree, problem: string): [Tree, Tree] {
  const [claim, ...others] = claimsOf(answer);
  const [meant, ...otherKeys] = claimsOf(key);
  if (!claim || !meant || others.length + otherKeys.length > 0) return [key, answer];
  const { value } = claim;

  const places = placesAsked(problem);
  if (
    places !== undefined &&
    Number.isFinite(numberOf(meant.value)) &&
    !hasUnit(meant.value) &&
    !toLatex(meant.value).includes("%")
  ) {
    return [written(rounded(evaluate(meant.value), places), "decimal"), value];
  }
  const division = readMaths(problem);
  if (
    value.kind === "binary" &&
    value.op === "余" &&
    division?.kind === "binary" &&
    division.op === "÷" &&
    !toLatex(key).includes("cdots")
  ) {
    const isProper = (numberOf(value.right) ?? 0) < (numberOf(division.right) ?? 0);
    return isProper ? [key, binary("+", value.left, binary("/", value.right, division.right))] : [key, answer];
  }
  const measured = withAskedUnit(meant.value, problem);
  const isBare = !hasUnit(withLetterUnit(value));
  return measured && (isBare ? sameTree(measured, value) : hasUnit(measured) || sameTree(measured, value))
    ? [measured, value]
    : [key, answer];
}
