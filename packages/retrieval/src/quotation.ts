const bare = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, "");

/**
 * The stretch of `text` that a model quoted, exactly as it was written, or nothing if those words are not there.
 * Models change spacing, punctuation and case as they copy, so those are ignored.
 */
export function findQuotation(text: string, quoted: string): string | undefined {
  const wanted = bare(quoted);
  if (wanted.length < 2) return undefined;

  let flat = "";
  const origins: { start: number; end: number }[] = [];
  for (const { 0: character, index } of text.matchAll(/./gsu)) {
    const kept = bare(character);
    flat += kept;
    origins.push(...Array.from({ length: kept.length }, () => ({ start: index, end: index + character.length })));
  }
  const at = flat.indexOf(wanted);
  return at < 0 ? undefined : text.slice(origins[at]?.start, origins[at + wanted.length - 1]?.end);
}
