import { truncate } from "es-toolkit/compat";
import type { Line } from "#contracts/reports";

// With the instruction and the answer, a window of Chinese fits a context of 8,192 tokens.
const WINDOW_LENGTH = 2_400;
const MOST_TURNS = 16;
const SAID_LENGTH = 600;
const REPLIED_LENGTH = 160;

const shortened = (line: Line): Line => ({
  ...line,
  said: truncate(line.said, { length: SAID_LENGTH, omission: "" }),
  replied: truncate(line.replied, { length: REPLIED_LENGTH, omission: "…" }),
});

/** Cuts a transcript into stretches that a model can read at once. */
export function windowsOf(lines: Line[]): Line[][] {
  const windows: Line[][] = [];
  let room = 0;
  for (const line of lines.map(shortened)) {
    const length = line.said.length + line.replied.length;
    if (length > room || windows.at(-1)?.length === MOST_TURNS) {
      windows.push([]);
      room = WINDOW_LENGTH;
    }
    windows.at(-1)?.push(line);
    room -= length;
  }
  return windows;
}
