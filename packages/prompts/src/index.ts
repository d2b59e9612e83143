export { reviewEdit, variablesOf } from "./edits.ts";
export { type Overrides, withOverrides } from "./overrides.ts";
export { readCatalogue, renderPrompt, wording, wordings } from "./render.ts";
export { shippedSource } from "./shelf.ts";
