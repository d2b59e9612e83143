import type { Whose } from "#contracts/research";
import type { StoredVersion } from "./store.ts";

/** A stored report with whose it is: one object made of two, without parsing the large one. */
export const reportJson = (whose: Whose, json: StoredVersion["json"]): Buffer =>
  Buffer.concat([Buffer.from(`${JSON.stringify(whose).slice(0, -1)},`), json.value().subarray(1)]);
