import type { CodeLanguage } from "#contracts/code";
import { gcc } from "./gcc.ts";
import { java } from "./java.ts";
import type { Language } from "./program.ts";
import { python } from "./python.ts";

export const LANGUAGES: Record<CodeLanguage, Language> = { python, c: gcc("c"), cpp: gcc("cpp"), java };
