import { lookup } from "node:dns/promises";
import type { Address } from "./replica.ts";

type Resolve = (hostname: string) => Promise<{ address: string; family: number }[]>;

const systemResolver: Resolve = (hostname) => lookup(hostname, { all: true });

/** Returns the way to list today's replicas. A `dns+` URL stands for one replica at each address of its name. */
export function discovery(configured: Address[], resolve = systemResolver): () => Promise<Address[]> {
  const lastKnown = new Map<Address, Address[]>();

  async function expand(entry: Address): Promise<Address[]> {
    if (!entry.url.startsWith("dns+")) return [entry];
    const named = new URL(entry.url.slice("dns+".length));
    try {
      const found = await resolve(named.hostname);
      // A dual-stack name lists each replica twice.
      const ofOneFamily = found.some(({ family }) => family === 4) ? found.filter(({ family }) => family === 4) : found;
      const addresses = ofOneFamily.map(({ address, family }) => {
        const url = new URL(named);
        url.hostname = family === 6 ? `[${address}]` : address;
        return { ...entry, url: url.href, host: named.host };
      });
      lastKnown.set(entry, addresses);
    } catch {
      // Replicas outlive a failing resolver, and their health checks take out any that have really gone.
    }
    return lastKnown.get(entry) ?? [];
  }

  return async () => (await Promise.all(configured.map(expand))).flat();
}
