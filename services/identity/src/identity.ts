import type { z } from "zod";
import { accessChanged } from "#contracts/events";
import { announcement, type Kit } from "#service-kit";
import type { settings } from "./config.ts";
import type { Store } from "./store.ts";

/** What each feature of this service works with. */
export type Identity = Kit<z.output<typeof settings>> & Store;

/** Voids the gateways' cached sign-ins for a user or key or, with none named, for the whole school. */
export const announceAccess = (identity: Identity, school: string, key = "all"): Promise<void> =>
  identity.publish(announcement(accessChanged, { school, key }, {}));
