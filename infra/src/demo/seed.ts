import { join } from "node:path";
import { createApi } from "#client";
import { createSignInLink } from "#contracts/identity";
import { code } from "./code.ts";
import { homework } from "./homework.ts";
import { knowledge } from "./knowledge.ts";
import { maths } from "./maths.ts";
import { people } from "./people.ts";
import { philosophy } from "./philosophy.ts";
import { openDemoSchool, type Sample, SLUG } from "./school.ts";

/** In order, since a sample may use what earlier ones made. */
const SAMPLES: Sample[] = [people, code, maths, knowledge, philosophy, homework];

export interface Demo {
  slug: string;
  passwords: Record<string, string>;
  /** Signs the pupil in, once, and opens the sample lesson. */
  lessonPath: string;
}

/** Gives the demo school whatever it lacks, through the public API alone. */
export async function seedDemo(url: string, operatorToken: string, dataDir: string): Promise<Demo> {
  const school = await openDemoSchool(url, createApi({ url, token: operatorToken }), join(dataDir, "demo.json"));
  for (const sample of SAMPLES) await sample(school);

  const lesson = { userId: school.idOf("pupil"), path: `/chat/${school.idOf("sample-lesson")}` };
  const { token } = await (await school.as("admin")).call(createSignInLink, lesson);
  return { slug: SLUG, passwords: school.passwords, lessonPath: `/enter#${token}` };
}
