import { type Link, nodesOf, type Tree } from "./tree.ts";
import { numberOf } from "./values/evaluate.ts";
import { readMaths } from "./values/same-value.ts";

/** What the algebra system can be asked. It is given trees, never text. */
export type AlgebraJob =
  | { kind: "rewrite"; how: "simplify" | "factor" | "expand"; tree: Tree }
  | { kind: "solution-set"; condition: Tree; unknown: string }
  | { kind: "complex-roots"; link: Link; unknown: string }
  | { kind: "range"; tree: Tree; unknown: string; condition: Tree }
  /** A row for each solution, holding the value there of each wanted expression. */
  | { kind: "system"; links: Link[]; unknowns: string[]; wanted: Tree[] };

/** A table of LaTeX. A set comes as one interval or finite set to a row. */
export type Rows = string[][];

/** Resolves to undefined when the job could not be decided. */
export type Algebra = (job: AlgebraJob) => Promise<Tree[][] | undefined>;

const MAX_EXPONENT = 10_000;

/** A tower such as 9^9^9 could only run into the time limit, so it is not sent. */
function isAstronomical(tree: Tree): boolean {
  return nodesOf(tree).some((node) => {
    const size =
      node.kind === "binary" && node.op === "^"
        ? node.right
        : node.kind === "unary" && node.op === "!"
          ? node.of
          : undefined;
    return size !== undefined && nodesOf(size).some((part) => Math.abs(numberOf(part) ?? 0) > MAX_EXPONENT);
  });
}

/** a : b : c has no single value, and would be taken for two divisions. */
const hasLongRatio = (tree: Tree) =>
  nodesOf(tree).some(
    (node) => node.kind === "binary" && node.op === ":" && node.left.kind === "binary" && node.left.op === ":",
  );

function treesOf(job: AlgebraJob): Tree[] {
  if (job.kind === "system") return [{ kind: "relation", links: job.links }, ...job.wanted];
  if (job.kind === "complex-roots") return [job.link.left, job.link.right];
  return [job.kind === "solution-set" ? job.condition : job.tree];
}

/** An algebra over a way of running jobs. Once its allowance of time is spent, every job is undecided. */
export function algebraOver(run: (job: AlgebraJob) => Promise<Rows | undefined>, allowanceMs: number): Algebra {
  const deadline = Date.now() + allowanceMs;
  return async (job) => {
    if (Date.now() >= deadline || treesOf(job).some((tree) => isAstronomical(tree) || hasLongRatio(tree)))
      return undefined;
    const rows = await run(job);
    const trees = rows?.map((row) => row.map(readMaths).filter((tree) => tree?.kind !== "list" && tree !== undefined));
    return trees?.every((row, index) => row.length === rows?.[index]?.length) ? trees : undefined;
  };
}

export async function rewrite(
  algebra: Algebra,
  how: "simplify" | "factor" | "expand",
  tree: Tree,
): Promise<Tree | undefined> {
  return (await algebra({ kind: "rewrite", how, tree }))?.[0]?.[0];
}
