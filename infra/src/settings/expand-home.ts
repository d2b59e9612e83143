import { homedir } from "node:os";

/** No shell reads .env, so a `~` typed there would otherwise name a folder called "~". */
export const expandHome = (path: string): string => path.replace(/^~(?=\/|$)/, homedir);
