import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// The package finds itself by name, which works from the source, from dist/ and once installed.
const require = createRequire(import.meta.url);
const root = dirname(require.resolve("qifa/package.json"));

export const version: string = require("qifa/package.json").version;

export const fromRoot = (...segments: string[]): string => join(root, ...segments);
