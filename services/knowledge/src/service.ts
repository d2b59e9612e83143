import { defineService } from "#service-kit";
import { settings } from "./config.ts";
import { serveDocuments } from "./documents/documents.ts";
import { serveUploads } from "./documents/uploads.ts";
import { startImporter } from "./import/importer.ts";
import { serveSearch } from "./search/search.ts";
import { migration, openStore } from "./store.ts";
import { inProcessIndex } from "./vectors/in-process.ts";
import { startMeanings } from "./vectors/meanings.ts";

export default defineService({
  name: "knowledge",
  settings,
  migrations: [migration],
  async start(kit) {
    const { QDRANT_URL, QDRANT_API_KEY } = kit.settings;
    const store = openStore(kit.db);
    const index = QDRANT_URL
      ? (await import("./vectors/qdrant.ts")).qdrantIndex(QDRANT_URL, QDRANT_API_KEY)
      : inProcessIndex();
    const meanings = startMeanings(kit, store, index);
    const libraryOf = serveSearch(kit, store, meanings);
    const refresh = (school: string) => Promise.all([libraryOf(school), meanings.refresh(school)]);

    const importer = startImporter(kit, store, {
      prepare: async (document, editionId) => (await libraryOf(document.school)).prepare(document, editionId),
      refresh: (school) => kit.inBackground("indexing", () => refresh(school)),
    });
    serveUploads(kit, store, importer);
    serveDocuments(kit, store);

    kit.inBackground("indexing", async () => {
      for (const school of await store.documents.distinct("school")) await refresh(school);
    });
  },
});
