import type { Catalogue } from "../runner/choose.ts";
import type { Suite } from "../runner/suite.ts";

export const suites: Catalogue<Suite> = {
  "faulty-programs": () => import("./faulty-programs.ts"),
};
