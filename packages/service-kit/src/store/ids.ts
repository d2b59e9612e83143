import { v7 } from "uuid";

/** Ids sort by the time they were made, so "latest first" needs no second field and an id is its own cursor. */
export const newId = (): string => v7();
