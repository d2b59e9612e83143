import Fraction from "fraction.js";
import { unitNamed } from "../reading/units.ts";
import type { Tree } from "../tree.ts";
import { numberOf } from "../values/evaluate.ts";
import { withLetterUnit } from "../values/quantity.ts";
import { written } from "../values/written.ts";
import { isUnderstood, type Question } from "./question.ts";

const SIZES = {
  top: "上底",
  base: "下底|底边?|base",
  side: "边长|棱长|sides?(?: length)?|edges?(?: length)?",
  length: "长|length|long",
  width: "宽|width|wide",
  height: "高|height|high|tall",
};
const MEASURES = {
  surface: "表面积|surface area",
  area: "面积|area",
  perimeter: "周长|perimeter",
  volume: "体积|volume",
};
const POWERS: Record<Measure, string> = { perimeter: "", area: "平方", surface: "平方", volume: "立方" };

type Size = keyof typeof SIZES;
type Measure = keyof typeof MEASURES;
type Shape = { name: string; sizes: Size[] } & Partial<Record<Measure, (a: number, b: number, c: number) => number>>;

// A circle is left out, since a school may want π or 3.14.
const SHAPES: Shape[] = [
  {
    name: "长方形|矩形|rectangle",
    sizes: ["length", "width"],
    area: (a, b) => a * b,
    perimeter: (a, b) => 2 * (a + b),
  },
  { name: "正方形|square(?! ?[cdkm])", sizes: ["side"], area: (a) => a * a, perimeter: (a) => 4 * a },
  { name: "平行四边形|parallelogram", sizes: ["base", "height"], area: (a, h) => a * h },
  { name: "三角形|triangle", sizes: ["base", "height"], area: (a, h) => (a * h) / 2 },
  { name: "梯形", sizes: ["top", "base", "height"], area: (a, b, h) => ((a + b) * h) / 2 },
  { name: "正方体|cube", sizes: ["side"], volume: (a) => a ** 3, surface: (a) => 6 * a * a },
  {
    name: "长方体|cuboid",
    sizes: ["length", "width", "height"],
    volume: (a, b, c) => a * b * c,
    surface: (a, b, c) => 2 * (a * b + b * c + c * a),
  },
];

const ANY_SIZE = Object.values(SIZES).join("|");
const SIZE_GIVEN = new RegExp(`(${ANY_SIZE}) ?(?:是|为|is|of|=)? ?§|§ ?(long|wide|high|tall)`, "gi");
const SCENERY = /有?一[个块张面]|[这该][个块张面]?|它|菜地|草坪|花坛|操场|纸片?|\b(?:has|its)\b/;
const UNIT_ASKED = /(?<=多少|几)[平立]方[厘分毫千]?米|(?<=多少|几)[厘分毫千]?米/;

const keysOf = <Key extends string>(table: Record<Key, string>) => Object.keys(table) as Key[];

/** The area, perimeter or volume of one plain shape whose every size is given, all in one unit. */
export function measureOfShape(question: Question): Tree | undefined {
  const { wording, formulas } = question;
  const shape = SHAPES.find(({ name }) => new RegExp(name, "i").test(wording));
  const measure = keysOf(MEASURES).find((name) => new RegExp(MEASURES[name], "i").test(wording));
  const formula = measure && shape?.[measure];
  if (!formula || !shape || formulas.length !== shape.sizes.length) return undefined;

  // Each is taken out once, so a second shape or measure is left over as a word that was not understood.
  const rest = wording.replace(new RegExp(MEASURES[measure], "i"), "").replace(new RegExp(shape.name, "gi"), "");
  const unread = rest.replace(SIZE_GIVEN, "").replace(UNIT_ASKED, "");
  if (unread.includes("§") || !isUnderstood({ ...question, wording: unread }, SCENERY)) return undefined;
  const given = [...rest.matchAll(SIZE_GIVEN)].map(([, before, after]) =>
    keysOf(SIZES).find((size) => new RegExp(`^(?:${SIZES[size]})$`, "i").test(before ?? after ?? "")),
  );
  const sizes = shape.sizes
    .flatMap((size) => formulas[given.indexOf(size)] ?? [])
    .map(({ tree }) => withLetterUnit(tree));
  const [unit, ...others] = new Set(sizes.map((size) => (size.kind === "quantity" ? size.unit : "")));
  const values = sizes.map((size) => (size.kind === "quantity" ? size.of : size));
  if (sizes.length < formulas.length || others.length > 0 || values.some(({ kind }) => kind !== "number"))
    return undefined;

  const [a = 0, b = 0, c = 0] = values.map(numberOf);
  const value = formula(a, b, c);
  const resultUnit =
    unit && unitNamed(unit)?.measure === "length" ? unitNamed(POWERS[measure] + unit)?.name : undefined;
  const asked = UNIT_ASKED.exec(rest)?.[0];
  if ((unit && !resultUnit) || (asked && unitNamed(asked)?.name !== resultUnit) || !(value >= 1e-3 && value < 1e9))
    return undefined;
  const key = written(new Fraction(value.toPrecision(14)), "decimal");
  return resultUnit ? { kind: "quantity", of: key, unit: resultUnit } : key;
}
