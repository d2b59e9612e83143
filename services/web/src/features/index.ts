import type { Feature } from "../shell/feature.ts";
import { account } from "./account/feature.ts";
import { assignments } from "./assignments/feature.ts";
import { assistant } from "./assistant/feature.ts";
import { chat } from "./chat/feature.ts";
import { classes } from "./classes/feature.ts";
import { code } from "./code/feature.ts";
import { connectors } from "./connectors/feature.ts";
import { exercises } from "./exercises/feature.ts";
import { feedback } from "./feedback/feature.ts";
import { home } from "./home/feature.ts";
import { incidents } from "./incidents/feature.ts";
import { insight } from "./insight/feature.ts";
import { knowledge } from "./knowledge/feature.ts";
import { maths } from "./maths/feature.ts";
import { people } from "./people/feature.ts";
import { philosophy } from "./philosophy/feature.ts";
import { privacy } from "./privacy/feature.ts";
import { profile } from "./profile/feature.ts";
import { prompts } from "./prompts/feature.ts";
import { quality } from "./quality/feature.ts";
import { reports } from "./reports/feature.ts";
import { research } from "./research/feature.ts";
import { school } from "./school/feature.ts";
import { signIn } from "./sign-in/feature.ts";

/** Modes and navigation entries appear in this order. */
export const features: Feature[] = [
  // One to a line.
  signIn,
  home,
  chat,
  insight,
  assignments,
  exercises,
  maths,
  code,
  philosophy,
  knowledge,
  assistant,
  incidents,
  reports,
  research,
  classes,
  people,
  school,
  privacy,
  profile,
  feedback,
  quality,
  prompts,
  connectors,
  account,
];
