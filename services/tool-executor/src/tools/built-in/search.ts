import { z } from "zod";
import { search } from "#contracts/knowledge";
import { staffRole } from "#contracts/tools";
import { builtIn, say } from "../tool.ts";

const MAX_PASSAGES = 3;

export const searchKnowledge = builtIn({
  name: "search_knowledge",
  possibleRoles: staffRole.options,
  parameters: z.object({ query: z.string() }),
  async run({ query }, context) {
    const { passages } = await context.asCaller.call(search, { query, limit: MAX_PASSAGES });
    const found = passages.filter(({ answers }) => answers);
    return {
      summary: say(context, found.length > 0 ? "search.found" : "search.nothing"),
      views: found.map(({ title, page, text }) => ({
        kind: "quotation",
        title: say(context, "search.source", { title, page }),
        text,
      })),
      quotesOthers: found.length > 0,
    };
  },
});
