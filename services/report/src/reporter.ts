import type { Kit } from "#service-kit";
import type { Settings } from "./config.ts";
import type { Feed } from "./feed/feed.ts";
import type { Store } from "./store.ts";

/** What each feature of this service works with. */
export type Reporter = Kit<Settings> & Store & { feed: Feed };
