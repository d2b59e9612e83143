import { readFile } from "node:fs/promises";
import { type Document, isNode, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { mode } from "#contracts";
import { expectations, testCase } from "#contracts/cases";
import { keyedExercise } from "#contracts/classroom";
import { MissingInput } from "../runner/choose.ts";
import { placeOf } from "./wording.ts";

const oneOrMany = <List extends z.ZodType>(list: List) =>
  z.preprocess((given) => (typeof given === "string" ? [given] : given), list);

const { points, topic } = expectations.shape;

const fileCase = z.strictObject({
  ...testCase.shape,
  mode: mode.optional(),
  exercise: keyedExercise.optional(),
  say: oneOrMany(testCase.shape.say),
  expect: expectations
    .extend({
      points: z.array(oneOrMany(points.unwrap().element)).min(1, "needs at least one point").optional(),
      topic: oneOrMany(topic.unwrap()).optional(),
    })
    .refine((expect) => Object.keys(expect).length > 0, "a case must expect something"),
});

const caseFile = z.strictObject({
  summary: z.string().optional(),
  /** Whether it is pointless against the simulated replica. */
  needsModel: z.boolean().optional(),
  /** For the cases that name none. */
  mode: mode.optional(),
  documents: z.array(z.strictObject({ title: z.string(), text: z.string() })).default([]),
  cases: z.array(fileCase).min(1, "needs at least one case"),
});

export type FileCase = z.output<typeof fileCase> & { mode: z.output<typeof mode> };
export type CaseFile = Omit<z.output<typeof caseFile>, "cases"> & { cases: FileCase[] };

/** Its message has a `file:line: fault` for each. */
class FaultyCases extends MissingInput {}

const NUMERIC_KEYS = ["age", "maxLength", "returns"];
const FAULTS_SHOWN = 20;

/** To YAML `0.50` and `007` are numbers. To whoever wrote an answer they are text, to be kept as typed. */
function keepNumbersAsTyped(document: Document): void {
  visit(document, {
    Pair: (_, { key }) => (NUMERIC_KEYS.includes(String(key)) ? visit.SKIP : undefined),
    Scalar(_, scalar) {
      if (typeof scalar.value === "number") scalar.value = scalar.source;
    },
  });
}

/** The two slips that typing Chinese into YAML invites. */
function adviceOn(text: string, offset: number): string {
  const [line = ""] = text.slice(text.lastIndexOf("\n", offset) + 1).split("\n", 1);
  if (/^[\s-]*\w+：/.test(line)) return '; write ": " after a field\'s name, not "："';
  return /^[\s-]*\w+: [^"'{[].*: /.test(line) ? '; put a text that holds ": " in quotes' : "";
}

export function parseCaseFile(name: string, saved: string): CaseFile {
  // A no-break space comes with text copied from a page, and looks like the space that YAML needs.
  const text = saved.replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const faults: string[] = [];
  const noteAt = (offset: number, fault: string) =>
    faults.push(`${name}:${lineCounter.linePos(offset).line}: ${fault}`);
  const refusal = () => new FaultyCases(faults.slice(0, FAULTS_SHOWN).join("\n"));

  /** What is missing has no line, so it is reported at the nearest thing that has. */
  function note(path: PropertyKey[], fault: string) {
    const nodes = path.map((_, end) => document.getIn(path.slice(0, end + 1), true));
    const field = path.findLast((key) => typeof key === "string");
    noteAt(nodes.findLast(isNode)?.range?.[0] ?? 0, field ? `${field}: ${fault}` : fault);
  }

  const garbled = text.search(/[\uFFFD\0]/);
  if (garbled >= 0) noteAt(garbled, "the file is not in UTF-8; save it as UTF-8");
  else for (const { pos, message } of document.errors) noteAt(pos[0], message + adviceOn(text, pos[0]));
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) noteAt(alias.range?.[0] ?? 0, `no anchor is named "${alias.source}"`);
    },
  });
  if (faults.length > 0) throw refusal();

  keepNumbersAsTyped(document);
  let content: unknown;
  try {
    content = document.toJS();
  } catch (error) {
    noteAt(0, String(error));
    throw refusal();
  }
  const { data: file, error } = caseFile.safeParse(content);
  for (const issue of error?.issues ?? []) {
    if (issue.code === "unrecognized_keys")
      for (const key of issue.keys) note([...issue.path, key], "there is no such field");
    else note(issue.path, issue.message);
  }
  if (!file) throw refusal();

  const ids = new Set<string>();
  const cases = file.cases.flatMap((given, index): FileCase[] => {
    const refuse = (fault: string, ...path: string[]) => note(["cases", index, ...path], fault);
    const mode = given.mode ?? given.exercise?.mode ?? file.mode;
    if (ids.has(given.id)) refuse(`"${given.id}" is used twice`, "id");
    ids.add(given.id);
    if (!mode) refuse("name one for this case, or for the whole file", "mode");
    if (given.exercise && given.exercise.mode !== mode) refuse(`it is not for the ${mode} mode`, "exercise");

    const { declines, topic, points } = given.expect;
    if (declines && points) refuse("a declined question makes no point", "expect", "points");
    if (declines && mode === "knowledge") {
      const place = placeOf(topic ?? [], file.documents);
      if (!topic) refuse("a negative case must name its topic", "expect", "topic");
      if (place) refuse(`it is in "${place.title}", line ${place.line}: ${place.text}`, "expect", "topic");
    }
    return mode ? [{ ...given, mode }] : [];
  });
  if (faults.length > 0) throw refusal();
  return { ...file, cases };
}

export async function readCaseFile(path: string): Promise<CaseFile> {
  const text = await readFile(path, "utf8").catch((cause: Error) => {
    throw new FaultyCases(`${path} cannot be read: ${cause.message}`, { cause });
  });
  return parseCaseFile(path, text);
}
