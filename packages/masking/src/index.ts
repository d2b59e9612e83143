export { findDetails } from "./find.ts";
export { maskDetails } from "./mask.ts";
