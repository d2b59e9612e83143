import type { SchoolCase } from "#contracts/cases";
import type { StoredCase } from "../store.ts";

export const presentCase = ({ _id, school, revision, quotes, ...shown }: StoredCase): SchoolCase => ({
  id: _id,
  ...shown,
});
