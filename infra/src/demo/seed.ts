import { join } from "node:path";
import { createApi } from "#client";
import { createSignInLink } from "#contracts/identity";
import { code } from "./code.ts";
import { conversations } from "./conversations.ts";
import { homework } from "./homework.ts";
import { knowledge } from "./knowledge.ts";
import { maths } from "./maths.ts";
import { people } from "./people.ts";
import { philosophy } from "./philosophy.ts";
import { research } from "./research.ts";
import { openDemoSchool, type Sample } from "./school.ts";

/** In order, since a sample may use what earlier ones made. */
const SAMPLES: Sample[] = [people, code, maths, knowledge, philosophy, homework, research, conversations];

/** One sign-in for each role, with what it is good for. */
const TOUR = {
  pupil: "Aged 15: maths, programming and homework",
  child: "Aged 7: philosophy",
  teacher: "A stuck pupil, marking and the live class",
  guardian: "The child's conversations and consent",
  counsellor: "A safeguarding incident",
  researcher: "Reports, coding and a study",
  admin: "People, classes, prompts and bad answers",
};

export interface Demo {
  signIns: { username: string; password: string; shows: string }[];
  /** Signs the pupil in, once, and opens the sample lesson. */
  lessonPath: string;
}

/** Gives the demo school whatever it lacks, through the public API alone. */
export async function seedDemo(url: string, operatorToken: string, dataDir: string): Promise<Demo> {
  const school = await openDemoSchool(url, createApi({ url, token: operatorToken }), join(dataDir, "demo.json"));
  for (const sample of SAMPLES) await sample(school);

  const lesson = { userId: school.idOf("pupil"), path: `/chat/${school.idOf("sample-lesson")}` };
  const { token } = await (await school.as("admin")).call(createSignInLink, lesson);
  const signIns = Object.entries(TOUR).map(([username, shows]) => ({
    username,
    password: school.passwordOf(username),
    shows,
  }));
  return { signIns, lessonPath: `/enter#${token}` };
}
