import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// The package finds itself by name, which works from the source, from dist/ and once installed.
const root = dirname(createRequire(import.meta.url).resolve("qifa/package.json"));

export const fromRoot = (...segments: string[]): string => join(root, ...segments);
