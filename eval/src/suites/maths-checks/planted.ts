import type { StepsCase } from "./checker.ts";

/** Working for a problem, from three small numbers. */
type Exercise = (a: number, b: number, r: number) => [problem: string, ...steps: string[]];

// In each line «…» marks the places where a slip changes the meaning.
const EXERCISES: Exercise[] = [
  (a, b, r) => [
    `解方程：${a + 2}x+${b}=2x+${a * r + b}`,
    `解：移项，得${a + 2}x«-»2x=${a * r + b}«-»${b}`,
    `合并同类项，得«${a}»x=«${a * r}»`,
    `系数化为1，得x=«${r}»`,
  ],
  (a, b, r) => [
    `解方程 ${a}(x-${b})=${a * r}`,
    `去括号，得${a}x«-»«${a * b}»=${a * r}`,
    `${a}x=${a * r}«+»${a * b}`,
    `${a}x=«${a * (r + b)}»`,
    `∴x=«${r + b}»`,
  ],
  (a, b, r) => [
    `解方程：(x+${b})/${a}-1=${r}`,
    `两边同乘${a}，得x+${b}«-»«${a}»=«${a * r}»`,
    `x=${a * r}«+»${a}«-»${b}`,
    `x=«${a * r + a - b}»`,
  ],
  (a, b) => [
    `解方程 x²-${2 * a + b}x+${a * (a + b)}=0`,
    `因式分解，得(x«-»${a})(x-«${a + b}»)=0`,
    `x«-»${a}=0或x-«${a + b}»=0`,
    `x₁=«${a}»，x₂=«${a + b}»`,
  ],
  (a, b) => [
    `用配方法解方程 x²+${2 * a}x=${(a + b) ** 2 - a * a}`,
    `x²+${2 * a}x+${a * a}=«${(a + b) ** 2}»`,
    `(x«+»${a})²=${(a + b) ** 2}`,
    `x+${a}=«±»${a + b}`,
    `x=«${b}»或x=-«${2 * a + b}»`,
  ],
  (a, b, r) => [
    `解不等式：${b}-${a}x>${b + a * r}`,
    `移项得 -${a}x>${b + a * r}«-»${b}`,
    `-${a}x«>»«${a * r}»`,
    `两边同除以-${a}，得 x«<»-«${r}»`,
  ],
  (a, b, r) => [
    `解不等式组 ${a}x>${a * r}，x-${b}<${r + 3}`,
    `解不等式①，得x«>»«${r}»`,
    `解不等式②，得x«<»«${r + 3 + b}»`,
    `所以不等式组的解集为«${r}»<x<${r + 3 + b}`,
  ],
  (a, b, r) => [
    `解方程组 x+y=${r + b}，${a}x-y=${a * r - b}`,
    `①+②，得${a + 1}x=«${(a + 1) * r}»`,
    `解得x=«${r}»`,
    `把x=${r}代入①，得${r}«+»y=${r + b}`,
    `y=«${b}»`,
  ],
  (a, b, r) => [
    `化简：${a + r}(m+${b})-${r}(m-1)`,
    `原式=${a + r}m+«${(a + r) * b}»-${r}m«+»${r}`,
    `=«${a}»m«+»«${(a + r) * b + r}»`,
  ],
  (a, b) => [
    `计算：(x+${a})²-(x+${b})(x-${b})`,
    `=x²+«${2 * a}»x+${a * a}-(x²«-»${b * b})`,
    `=x²+${2 * a}x+${a * a}-x²«+»${b * b}`,
    `=${2 * a}x+«${a * a + b * b}»`,
  ],
  (a, b) => [`分解因式：${a}x²-${a * b * b}`, `=${a}(x²«-»«${b * b}»)`, `=${a}(x+«${b}»)(x«-»${b})`],
  (a, b) => [
    `解分式方程 ${a + 1}/(x+${b})=${a}/x`,
    `去分母，得${a + 1}x=${a}(x«+»${b})`,
    `${a + 1}x=${a}x+«${a * b}»`,
    `x=«${a * b}»`,
    `经检验，x=${a * b}是原方程的解`,
  ],
];

const OPPOSITES: Record<string, string> = { "+": "-", "-": "+", "<": ">", ">": "<", "±": "" };
const MARK = /«([^»]*)»/g;
const NUMBERS: [number, number, number][] = [
  [2, 3, 4],
  [3, 5, 2],
  [4, 1, 7],
  [5, 6, 3],
  [7, 2, 5],
];

/** Every exercise with every set of numbers: once right, and once with each possible slip. */
export function plantedWorking(): StepsCase[] {
  return EXERCISES.flatMap((exercise, kind) =>
    NUMBERS.flatMap((numbers, round) => {
      const [problem, ...marked] = exercise(...numbers);
      const steps = marked.map((line) => line.replace(MARK, "$1"));
      const slips = marked.flatMap((line, wrongStep) =>
        [...line.matchAll(MARK)].map(({ index }) => {
          const slipped = line.replace(MARK, (_, part, at) =>
            at === index ? (OPPOSITES[part] ?? String(Number(part) + 1)) : part,
          );
          // A root once lost stays lost, so such working ends at its slip with the one root left.
          const lostRoot = line.startsWith("«±", index)
            ? [...steps.slice(0, wrongStep), slipped, `x=${numbers[1]}`]
            : undefined;
          return {
            id: `${kind}.${round}.${wrongStep}.${index}`,
            problem,
            steps: lostRoot ?? steps.with(wrongStep, slipped),
            wrongStep,
          };
        }),
      );
      return [{ id: `${kind}.${round}`, problem, steps, wrongStep: null }, ...slips];
    }),
  );
}
