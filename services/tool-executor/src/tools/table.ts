import type { Cell, View } from "#contracts/tools";
import { wordings } from "#prompts";
import type { Context } from "#service-kit";

const EXCERPT_CHARACTERS = 60;

/** A table whose title and column headings are the list at `tables.<name>`. With no rows there is none. */
export function table(context: Context, name: string, rows: Cell[][], barsOutOf?: number): View[] {
  const [title, ...columns] = wordings("assistant/results", `tables.${name}`, context.language);
  return rows.length > 0 ? [{ kind: "table", title, columns, rows, barsOutOf }] : [];
}

/** Enough of a statement to know it by. A formula that the cut would leave open is left out. */
export function excerpt(statement: string): string {
  const characters = [...statement.replace(/\s+/g, " ")];
  if (characters.length <= EXCERPT_CHARACTERS) return characters.join("");
  const start = characters.slice(0, EXCERPT_CHARACTERS).join("");
  return `${start.split("$").length % 2 === 0 ? start.slice(0, start.lastIndexOf("$")) : start}…`;
}
