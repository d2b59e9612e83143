import type { Api } from "#client";
import { MissingInput } from "../runner/choose.ts";
import type { CaseFile } from "./case-file.ts";

export async function addDocuments(_admin: Api, documents: CaseFile["documents"]): Promise<void> {
  if (documents.length > 0) throw new MissingInput("It needs the knowledge service.");
}
