import { LRUCache } from "lru-cache";
import type { EventType } from "#contracts/subjects";
import type { Address, Kit } from "#service-kit";

// A change is announced and takes effect at once. This bounds the delay if that announcement is lost.
const CACHE_MS = 30_000;

/** Keeps what every turn would otherwise read, until `changed` is heard at the same address. */
export function cacheUntil<Value>(
  kit: Kit,
  changed: EventType,
  read: (address: Address) => Promise<Value>,
): (address: Address) => Promise<Value> {
  const values = new LRUCache<string, Promise<Value>>({ max: 1_000, ttl: CACHE_MS, ttlAutopurge: true });
  const nameOf = ({ school, key }: Address) => `${school} ${key}`;
  kit.watch(changed, {}, (address) => values.delete(nameOf(address)));

  return (address) => {
    const name = nameOf(address);
    const kept = values.get(name);
    if (kept) return kept;
    const value = read(address);
    values.set(name, value);
    value.catch(() => values.delete(name));
    return value;
  };
}
