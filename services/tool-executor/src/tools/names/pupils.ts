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

/** The longest whole name that a message holds, so that 王小明 is not taken for 王小. */
export function pupilMentioned(text: string, pupils: Named[]): string | undefined {
  const words = ` ${text.toLowerCase().replace(/[^\p{Script=Latin}\d]+/gu, " ")} `;
  const letters = spelling(text);
  const isIn = (name: string) =>
    /\p{Script=Han}/u.test(name) ? letters.includes(spelling(name)) : words.includes(` ${name.toLowerCase()} `);
  return pupils
    .map(({ name }) => name)
    .filter((name) => name.length > 1 && isIn(name))
    .sort((a, b) => b.length - a.length)[0];
}
