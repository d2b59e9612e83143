import type { Columns } from "./header.ts";
import { parseTable } from "./table.ts";

process.once("message", async ({ bytes, columns }: { bytes: Uint8Array; columns: Columns<string> }) => {
  process.send?.(await parseTable(bytes, columns), () => process.disconnect());
});
