import { randomInt } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { memoize } from "es-toolkit";
import { z } from "zod";
import { type Api, createApi } from "#client";
import { DEMO_SCHOOL } from "#contracts/demo";
import { createSchool, signIn } from "#contracts/identity";
import { listSchools } from "#contracts/schools";
import { writePrivately } from "../servers/secret.ts";

const progress = z.object({ passwords: z.record(z.string(), z.string()), made: z.record(z.string(), z.string()) });

export interface DemoSchool {
  /** The user's password, generated the first time that it is asked for. */
  passwordOf(username: string): string;
  /** The public API, signed in as this user. */
  as(username: string): Promise<Api>;
  /** Makes something unless an earlier start did, and gives its id. */
  once(name: string, make: () => Promise<{ id: string }>): Promise<string>;
  /** The id of something that an earlier sample made. */
  idOf(name: string): string;
}

/** Adds one kind of sample to the school. It runs at every start, so it does its work inside `once`. */
export type Sample = (school: DemoSchool) => Promise<unknown>;

/** Opens the demo school, creating it if need be. The file remembers its passwords and what it already has. */
export async function openDemoSchool(url: string, operator: Api, file: string): Promise<DemoSchool> {
  const exists = (await operator.call(listSchools, {})).items.some(({ slug }) => slug === DEMO_SCHOOL);
  const { passwords, made } =
    exists && existsSync(file)
      ? progress.parse(JSON.parse(readFileSync(file, "utf8")))
      : progress.parse({ passwords: {}, made: {} });

  function remember(record: Record<string, string>, name: string, value: string): string {
    record[name] = value;
    writePrivately(file, JSON.stringify({ passwords, made }, null, 2));
    return value;
  }

  const school: DemoSchool = {
    passwordOf: (username) => passwords[username] ?? remember(passwords, username, typeablePassword()),
    as: memoize(async (username: string) => {
      const credentials = { school: DEMO_SCHOOL, username, password: school.passwordOf(username) };
      return createApi({ url, ...(await createApi({ url }).call(signIn, credentials)) });
    }),
    once: async (name, make) => made[name] ?? remember(made, name, (await make()).id),
    idOf(name) {
      const id = made[name];
      if (!id) throw new Error(`No sample has made "${name}"`);
      return id;
    },
  };

  if (!exists) {
    const admin = { username: "admin", password: school.passwordOf("admin") };
    await operator.call(createSchool, { slug: DEMO_SCHOOL, name: "启发示范学校", admin });
  }
  return school;
}

/** About 59 bits, in characters that cannot be mistaken for one another. */
function typeablePassword(): string {
  const alphabet = "abcdefghjkmnpqrstuvwxyz23456789";
  const group = () => Array.from({ length: 4 }, () => alphabet[randomInt(alphabet.length)]).join("");
  return `${group()}-${group()}-${group()}`;
}
