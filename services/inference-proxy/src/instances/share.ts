import { crc32 } from "node:zlib";
import { sum } from "es-toolkit";

interface Sharing {
  limit: number;
  url: string;
  self: string;
  /** For each other instance, by id, the slots that it uses or may use on this replica. */
  heldBy: Map<string, number>;
}

/** This instance's slots on a replica: an even part of the limit, but only what the others have already given up. */
export function shareOf({ limit, url, self, heldBy }: Sharing): number {
  const ids = [self, ...heldBy.keys()].sort();
  // Slots that do not divide evenly go to different instances on different replicas.
  const position = (ids.indexOf(self) + crc32(url)) % ids.length;
  const even = Math.floor(limit / ids.length) + (position < limit % ids.length ? 1 : 0);
  return Math.max(Math.min(even, limit - sum([...heldBy.values()])), 0);
}
