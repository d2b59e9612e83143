/** The first characters of a text, never ending inside one. */
export const clip = (text: string, length: number): string =>
  Array.from(text.slice(0, 2 * length))
    .slice(0, length)
    .join("");
