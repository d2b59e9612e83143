import { classKey } from "../classes/grades.ts";
import { usernameKey } from "../people/usernames.ts";
import type { StoredClass, StoredUser } from "../store.ts";
import type { Entry } from "./entries.ts";
import { faults, type RowFault } from "./faults.ts";

export type Step = Entry & ({ change: "new" } | { change: "updated" | "unchanged"; pupil: StoredUser });

const withoutZeros = (number: string, name: string) => `${usernameKey(number).replace(/^0+/, "")} ${name}`;

/** What importing would do to each pupil. Pupils whom the roster leaves out are left alone. */
export function planImport(entries: Entry[], users: StoredUser[], classes: StoredClass[]) {
  const byNumber = new Map(users.map((user) => [user.usernameKey, user]));
  const classKeys = new Map(classes.map(({ _id, nameKey }) => [_id, nameKey]));
  // Opening and saving a CSV in Excel drops leading zeros, which must not give a pupil a second account.
  const listed = new Set(entries.map(({ studentNumber }) => usernameKey(studentNumber)));
  const unlisted = users.filter((user) => user.studentNumber && !listed.has(user.usernameKey));
  const byBareNumber = new Map(unlisted.map((user) => [withoutZeros(user.username, user.name), user]));

  const strays = entries.filter(({ studentNumber, name }) => byNumber.get(usernameKey(studentNumber))?.name !== name);
  const newNumbers = new Map(
    strays.map(({ className, name, studentNumber }) => [`${classKey(className)} ${name}`, studentNumber]),
  );

  const steps: Step[] = [];
  const found: RowFault[] = [];
  for (const entry of entries) {
    const { sheet, row, studentNumber, name, className, age } = entry;
    const bare = withoutZeros(studentNumber, name);
    const pupil = byNumber.get(usernameKey(studentNumber)) ?? byBareNumber.get(bare);
    byBareNumber.delete(bare);
    const moves = classKeys.get(pupil?.classId ?? "") !== classKey(className);
    const holdersNewNumber = pupil && pupil.name !== name && newNumbers.get(`${classKey(className)} ${pupil.name}`);

    if (!pupil) steps.push({ ...entry, change: "new" });
    else if (!pupil.roles.includes("pupil")) found.push({ sheet, row, text: faults.usernameTaken(studentNumber) });
    // Classes that each count from 1, imported one by one, would hand a child another's account and conversations.
    else if (moves && pupil.studentNumber && !resemble(pupil.name, name)) {
      found.push({ sheet, row, text: faults.someoneElse(studentNumber, pupil.name) });
    }
    // So would a class that is numbered afresh when a child joins or leaves.
    else if (holdersNewNumber) {
      found.push({ sheet, row, text: faults.renumbered(studentNumber, pupil.name, holdersNewNumber) });
    } else {
      const changes = moves || pupil.name !== name || !pupil.studentNumber || (age && !pupil.age);
      steps.push({ ...entry, studentNumber: pupil.username, pupil, change: changes ? "updated" : "unchanged" });
    }
  }
  return { steps, faults: found };
}

/** Whether one name could be a correction of the other: most of the shorter one's characters are in the longer. */
function resemble(a: string, b: string): boolean {
  const [shorter = "", longer = ""] = [a, b].sort((x, y) => x.length - y.length);
  return [...shorter].filter((character) => longer.includes(character)).length > shorter.length * 0.6;
}
