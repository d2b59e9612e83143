import { difference, keyBy, uniq } from "es-toolkit";
import { type Findings, search, searchFor } from "#contracts/knowledge";
import { type Keyword, keywordsOf, oddsOfAnswering, weigh } from "#retrieval";
import type { Context, Kit } from "#service-kit";
import { type Access, accessOf, EVERY_PUPIL, mayRead } from "../access.ts";
import { presentPassage, type Store } from "../store.ts";
import type { Meanings } from "../vectors/meanings.ts";
import { aboutOf, KeywordLibrary } from "./keyword-library.ts";
import { rank } from "./rank.ts";

const CANDIDATES = 10;
/** With such odds on keywords alone, the question is not embedded at all. */
const SURE = 4;

/** Returns the way to a school's keyword index, brought up to date. */
export function serveSearch(kit: Kit, store: Store, meanings: Meanings): (school: string) => Promise<KeywordLibrary> {
  const libraries = new Map<string, KeywordLibrary>();

  async function libraryOf(school: string): Promise<KeywordLibrary> {
    const known = libraries.get(school);
    const library = known && !known.isMostlyWaste ? known : new KeywordLibrary(store, school);
    libraries.set(school, library);
    await library.catchUp();
    return library;
  }

  /** An index only proposes. The record decides what still exists, and who may read it. */
  async function read(school: string, access: Access, ids: string[], keywords: Keyword[]) {
    if (ids.length === 0) return [];
    const passages = await store.passages.find({ _id: { $in: ids }, school }).toArray();
    const owners = await store.documents
      .find({ _id: { $in: uniq(passages.map(({ documentId }) => documentId)) } })
      .toArray();
    const documents = keyBy(owners, ({ _id }) => _id);
    return passages.flatMap((stored) => {
      const document = documents[stored.documentId];
      if (document?.edition?.id !== stored.editionId) return [];
      const passage = presentPassage(document, stored);
      if (!mayRead(access, { audience: passage.audience, classId: document.classId })) return [];
      return { stored, passage, evidence: weigh(keywords, { about: aboutOf(document, stored), text: stored.text }) };
    });
  }

  async function find(
    { query, limit }: { query: string; limit: number },
    asking: Promise<Access>,
    context: Context,
  ): Promise<Findings> {
    const { school } = context;
    const [library, access] = await Promise.all([libraryOf(school), asking]);
    const keywords = keywordsOf(query);
    const { scores, size } = library.search(keywords, access, CANDIDATES);
    const byKeyword = await read(school, access, [...scores.keys()], keywords);

    const isSettled = keywords.length === 0 || byKeyword.some(({ evidence }) => oddsOfAnswering(evidence) > SURE);
    const near = isSettled ? undefined : await meanings.near(context, query, access, CANDIDATES);
    const byMeaning = await read(school, access, difference(near?.passageIds ?? [], [...scores.keys()]), keywords);

    const ranked = rank(
      [...byKeyword, ...byMeaning].map(({ stored, passage, evidence }) => ({
        ...{ passage, evidence, keywordScore: scores.get(passage.id) ?? 0 },
        closeness: near?.closenessOf(stored),
      })),
      size,
    );
    return {
      covered: ranked.some(({ answers }) => answers),
      passages: ranked.slice(0, limit).map(({ passage, answers }) => ({ ...passage, answers })),
    };
  }

  kit.serve(search, (question, context) => find(question, accessOf(context, context.user), context));
  kit.serve(searchFor, ({ userId, audience, ...question }, context) => {
    const own = userId ? accessOf(context, { userId }) : Promise.resolve(EVERY_PUPIL);
    return find(
      question,
      own.then((access) => ({ ...access, asStaff: access.asStaff && !audience })),
      context,
    );
  });
  return libraryOf;
}
