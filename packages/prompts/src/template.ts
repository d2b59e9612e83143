import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import nunjucks from "nunjucks";

// Values are inserted as text and never read as templates, so a pupil's "{{" stays what they typed.
export type Values = Record<string, unknown>;

export const SYNTAX = { trimBlocks: true, lstripBlocks: true };
const environment = new nunjucks.Environment([], { ...SYNTAX, autoescape: false, throwOnUndefined: true });

interface Template {
  render(values: Values): string;
  digest: string;
}

const templates = new LRUCache<string, Template>({
  max: 10_000,
  memoMethod(source) {
    const template = new nunjucks.Template(source, environment, undefined, true);
    return {
      render: (values) => template.render(values).trim(),
      digest: createHash("sha256").update(source).digest("hex").slice(0, 8),
    };
  },
});

/** Throws if the source does not compile. */
export const compile = (source: string): Template => templates.memo(source);
