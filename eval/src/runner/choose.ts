/** The run cannot start as it was asked for; the message says what is missing. */
export class MissingInput extends Error {}

export type Catalogue<Entry> = Record<string, () => Promise<{ default: Entry }>>;

/**
 * Runs the named entries, or all of them. An entry that lacks its input fails when it was named, and is skipped
 * when it was not. Returns whether all that ran passed.
 */
export async function runChosen<Entry extends { summary: string }>(
  catalogue: Catalogue<Entry>,
  { names, list }: { names: string[]; list?: boolean },
  run: (name: string, entry: Entry) => Promise<boolean>,
): Promise<boolean> {
  const unknown = names.find((name) => !Object.hasOwn(catalogue, name));
  if (unknown) {
    console.error(`There is no "${unknown}". Choose from: ${Object.keys(catalogue).join(", ")}.`);
    return false;
  }

  let passed = true;
  for (const [name, load] of Object.entries(catalogue)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const entry = (await load()).default;
    console.log(`${list ? "" : "\n"}${name}: ${entry.summary}`);
    if (list) continue;
    try {
      passed = (await run(name, entry)) && passed;
    } catch (error) {
      if (!(error instanceof MissingInput)) throw error;
      console.log(`Not run. ${error.message}`);
      passed &&= names.length === 0;
    }
  }
  return passed;
}
