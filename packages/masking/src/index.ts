export { type Detail, type DetailKind, findDetails } from "./find.ts";
export { maskDetails } from "./mask.ts";
