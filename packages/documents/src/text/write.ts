const TYPED_FORMULA_OR_MARK =
  /(\$[^$\n]{1,500}\$)|[*`~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?=[a-z/!])|\](?=\()|^[#>]/gimu;

/** Keeps `2*3*4` and a blank of `____` as they were typed. LaTeX that the author typed stays LaTeX. */
export const escapeMarkdown = (text: string): string =>
  text.replace(TYPED_FORMULA_OR_MARK, (mark, formula?: string) => formula ?? `\\${mark}`);

function toCell(text: string): string {
  return text
    .replace(/\$[^$]+\$|\|/g, (found) => (found === "|" ? "\\|" : found.replaceAll("|", "\\vert ")))
    .replace(/\s+/g, " ")
    .trim();
}

export function markdownTable(rows: string[][]): string {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const [header = [], ...body] = rows.map((row) => row.map(toCell));
  const padded = Array.from({ length: width }, (_, column) => header[column] ?? "");
  return [padded, padded.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
