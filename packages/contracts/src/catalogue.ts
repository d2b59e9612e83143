import * as assignments from "./assignments.ts";
import * as cases from "./cases.ts";
import * as classroom from "./classroom.ts";
import * as code from "./code.ts";
import * as codeTutoring from "./code-tutoring.ts";
import * as connectors from "./connectors.ts";
import * as conversation from "./conversation.ts";
import * as identity from "./identity.ts";
import * as incidents from "./incidents.ts";
import * as inference from "./inference.ts";
import * as insight from "./insight.ts";
import * as knowledge from "./knowledge.ts";
import * as marks from "./marks.ts";
import * as maths from "./maths.ts";
import type { AnyOperation, Route } from "./operation.ts";
import * as people from "./people.ts";
import * as philosophy from "./philosophy.ts";
import * as privacy from "./privacy.ts";
import * as prompts from "./prompts.ts";
import * as qq from "./qq.ts";
import * as quality from "./quality.ts";
import * as remembering from "./remembering.ts";
import * as reports from "./reports.ts";
import * as research from "./research.ts";
import * as safety from "./safety.ts";
import * as schools from "./schools.ts";
import * as tools from "./tools.ts";
import * as tutoring from "./tutoring.ts";
import * as workings from "./workings.ts";

/** Every area that has a public route. */
const areas: Record<string, unknown>[] = [
  // One to a line.
  assignments,
  classroom,
  insight,
  marks,
  code,
  codeTutoring,
  connectors,
  conversation,
  identity,
  incidents,
  inference,
  knowledge,
  maths,
  people,
  philosophy,
  privacy,
  qq,
  remembering,
  reports,
  research,
  safety,
  tools,
  tutoring,
  schools,
  workings,
  quality,
  prompts,
  cases,
];

export type PublicOperation = AnyOperation & { route: Route };

const isPublic = (value: unknown): value is PublicOperation =>
  typeof value === "object" && value !== null && "owner" in value && "route" in value;

export const publicOperations: PublicOperation[] = areas.flatMap((area) => Object.values(area).filter(isPublic));
