import type { Api } from "#client";
import { addDocument } from "#contracts/knowledge";
import { MissingInput } from "../runner/choose.ts";
import type { CaseFile } from "./case-file.ts";

export async function addDocuments(admin: Api, documents: CaseFile["documents"]): Promise<void> {
  for (const document of documents) {
    const { status } = await admin.call(addDocument, { ...document, waitSeconds: 60 }).catch((cause: Error) => {
      throw new MissingInput(`"${document.title}" was refused: ${cause.message}`, { cause });
    });
    if (status !== "ready") throw new MissingInput(`"${document.title}" was not ready after a minute.`);
  }
}
