import { findDetails } from "./find.ts";

/** Replaces each personal detail with its kind in brackets, such as `[phone]`. */
export function maskDetails(text: string, names: readonly string[] = []): string {
  let masked = "";
  let from = 0;
  for (const { kind, start, end } of findDetails(text, names)) {
    masked += `${text.slice(from, start)}[${kind}]`;
    from = end;
  }
  return masked + text.slice(from);
}
