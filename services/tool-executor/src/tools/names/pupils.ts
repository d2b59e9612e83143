import { uniqBy } from "es-toolkit";
import type { Person } from "#contracts/people";

type Named = Pick<Person, "name" | "username" | "studentNumber">;

/** Rosters pad a two-character name with a space, and write the dot in 买买提·艾力 in many ways. */
const spelling = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}]|同学$/gu, "");

/** The pupils whom a name or student number may mean. Part of a name counts only if it is nobody's whole name. */
export function pupilsCalled<Pupil extends Named>(name: string, pupils: Pupil[]): Pupil[] {
  const written = spelling(name);
  const isPart = (pupil: Named) =>
    /\p{Script=Han}{2}/u.test(written)
      ? spelling(pupil.name).includes(written)
      : pupil.name.split(/\s+/).map(spelling).includes(written);
  const tests: ((pupil: Pupil) => boolean)[] = [
    ({ username, studentNumber }) => name === username || name === studentNumber,
    (pupil) => spelling(pupil.name) === written,
    isPart,
  ];
  return (written && tests.map((test) => pupils.filter(test)).find((found) => found.length > 0)) || [];
}

/** The names that a message holds. One inside a longer one does not count, so that 王小明 is not taken for 王小. */
export function pupilsMentioned(text: string, pupils: Named[], { byGivenName = false } = {}): string[] {
  const words = ` ${text.toLowerCase().replace(/[^\p{Script=Latin}\d]+/gu, " ")} `;
  const letters = spelling(text);
  const isIn = (name: string) =>
    /\p{Script=Han}/u.test(name) ? letters.includes(spelling(name)) : words.includes(` ${name.toLowerCase()} `);
  const names = pupils.map(({ name }) => name);
  const givenNames = byGivenName
    ? names.flatMap((name) => /^\p{Script=Han}(\p{Script=Han}{2})$/u.exec(name)?.[1] ?? [])
    : [];
  const whole = names.filter((name) => name.length > 1 && isIn(name));
  const found = uniqBy(whole.length > 0 ? whole : givenNames.filter(isIn), spelling);
  return found.filter((name) => !found.some((other) => other !== name && spelling(other).includes(spelling(name))));
}
