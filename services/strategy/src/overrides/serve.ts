import { language, mode, QifaError } from "#contracts";
import { promptPublished } from "#contracts/events";
import { recordAudit } from "#contracts/identity";
import * as prompts from "#contracts/prompts";
import { reviewEdit, shippedSource, variablesOf } from "#prompts";
import { announcement, isDuplicateKey, type Kit, newId } from "#service-kit";
import { openOverrides, pathOf, type StoredVersion } from "./store.ts";

const VERSIONS_SHOWN = 100;

const keys: prompts.PromptKey[] = mode.options.flatMap((mode) =>
  prompts.promptPart.options.flatMap((part) => language.options.map((language) => ({ language, mode, part }))),
);

function originalOf(key: prompts.PromptKey): string {
  const source = shippedSource(pathOf(key));
  if (source === undefined) throw new QifaError("not_found", "There is no such prompt.");
  return source;
}

function review(key: prompts.PromptKey, source: string): string[] {
  const { fault, unused } = reviewEdit(pathOf(key), source, originalOf(key));
  if (fault) throw new QifaError("invalid_input", fault);
  return unused;
}

function present({ _id: id, number, source, createdAt }: StoredVersion): prompts.PromptVersion {
  return { id, number, source, createdAt: createdAt.toISOString() };
}

export function serveOverrides(kit: Kit): void {
  const { versions, published } = openOverrides(kit);
  const latest = (where: prompts.PromptKey & { school: string }, limit: number) =>
    versions.find(where, { sort: { number: -1 }, limit }).toArray();

  async function find(where: { _id: string; school: string } & Partial<prompts.PromptKey>) {
    const found = await versions.findOne(where);
    if (!found) throw new QifaError("not_found", "There is no such version.");
    return found;
  }

  kit.serve(prompts.listPrompts, async (_, { school }) => {
    const numbers = new Map((await published.find({ school }).toArray()).map((row) => [pathOf(row), row.number]));
    const items = keys
      .filter((key) => shippedSource(pathOf(key)) !== undefined)
      .map((key) => ({ ...key, published: numbers.get(pathOf(key)) }));
    return { items, nextCursor: null };
  });

  kit.serve(prompts.getPrompt, async (key, { school }) => {
    const shipped = originalOf(key);
    const [rows, inForce] = await Promise.all([
      latest({ ...key, school }, VERSIONS_SHOWN),
      published.findOne({ ...key, school }),
    ]);
    return {
      shipped,
      variables: variablesOf(pathOf(key), shipped),
      versions: rows.map(present),
      publishedId: inForce?.versionId,
    };
  });

  kit.serve(prompts.savePromptVersion, async ({ source: typed, ...key }, { school }) => {
    const source = typed.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
    const unused = review(key, source);
    for (;;) {
      const [last] = await latest({ ...key, school }, 1);
      if (last?.source === source) return { ...present(last), unused };
      const version = { ...key, _id: newId(), school, number: (last?.number ?? 0) + 1, source, createdAt: new Date() };
      try {
        await versions.insertOne(version);
        return { ...present(version), unused };
      } catch (error) {
        // A colleague took the number first.
        if (!isDuplicateKey(error)) throw error;
      }
    }
  });

  kit.serve(prompts.publishPrompt, async ({ versionId, ...key }, context) => {
    const where = { ...key, school: context.school };
    if (versionId === null) await published.deleteOne(where);
    else {
      const { _id, ...version } = await find({ ...where, _id: versionId });
      review(key, version.source);
      await published.replaceOne(where, { ...version, versionId }, { upsert: true });
    }
    await kit.publish(announcement(promptPublished, { school: context.school, key: key.mode }, {}));
    await context.call(recordAudit, {
      actorId: context.user.userId,
      action: "prompt.publish",
      resourceId: versionId ?? undefined,
    });
    return {};
  });

  kit.serve(prompts.findPromptVersion, async ({ id }, { school }) =>
    prompts.promptKey.parse(await find({ _id: id, school })),
  );
}
