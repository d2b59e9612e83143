import { setTimeout as sleep } from "node:timers/promises";
import { addDocument, getDocument } from "#contracts/knowledge";
import type { Workbench } from "../../runner/workbench.ts";
import { localEmbeddings } from "../../stack/embeddings.ts";
import type { Person } from "../../stack/school.ts";
import type { Stack } from "../../stack/stack.ts";

const wantsVectors = ({ options }: Workbench) => options.with?.embeddings === "local";

/** Keywords alone or, given `--with embeddings=local`, the default embedding model too. */
export async function searchStack(workbench: Workbench): Promise<Stack> {
  const settings = wantsVectors(workbench) ? await localEmbeddings(workbench) : {};
  return workbench.stack({ services: ["gateway", "knowledge", "identity", "inference-proxy"], settings });
}

/** A new school that holds these documents, and a pupil of it. */
export async function libraryOf(
  workbench: Workbench,
  stack: Stack,
  documents: { title: string; text: string }[],
): Promise<Person> {
  const school = await stack.newSchool();
  const added = [];
  for (const document of documents) added.push(await school.admin.call(addDocument, document));
  for (const { id } of wantsVectors(workbench) ? added : []) {
    while (!(await school.admin.call(getDocument, { id })).embedded) await sleep(500);
  }
  return school.add("pupil");
}
