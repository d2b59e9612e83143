import type { PromptKey } from "#contracts/prompts";
import type { Kit, Migration } from "#service-kit";

export interface StoredVersion extends PromptKey {
  _id: string;
  school: string;
  number: number;
  source: string;
  createdAt: Date;
}

/** A copy of the version in force, so that a turn reads all of a school's overrides at once. */
interface Published extends Omit<StoredVersion, "_id"> {
  versionId: string;
}

export const pathOf = ({ language, mode, part }: PromptKey): string =>
  `${language}/${mode}/${part}.${part === "tools" ? "yaml" : "njk"}`;

const byPrompt = { school: 1, mode: 1, language: 1, part: 1 } as const;

export const overridesMigration: Migration = (db) =>
  Promise.all([
    db.collection("promptVersions").createIndex({ ...byPrompt, number: -1 }, { unique: true }),
    db.collection("publishedPrompts").createIndex(byPrompt, { unique: true }),
  ]);

export const openOverrides = ({ db }: Kit) => ({
  versions: db.collection<StoredVersion>("promptVersions"),
  published: db.collection<Published>("publishedPrompts"),
});
