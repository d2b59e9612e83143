/** Rows as indented, aligned text. The last column may be of any width. */
export function columns(rows: string[][]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map(
      (row) =>
        `  ${row
          .map((cell, column) => cell.padEnd(widthOf(column)))
          .join("  ")
          .trimEnd()}`,
    )
    .join("\n");
}
