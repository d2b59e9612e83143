import { setTimeout as sleep } from "node:timers/promises";
import { type Api, createApi } from "#client";

const RETRY_MS = 500;

/** Tries one gateway after the other, as a load balancer would, until the request succeeds or the signal ends it. */
export type Insist = <Result>(request: (api: Api, signal: AbortSignal) => Promise<Result>) => Promise<Result>;

export function insisting(gatewayUrls: string[], token: string, giveUp: AbortSignal): Insist {
  let tries = 0;
  return async (request) => {
    for (;;) {
      try {
        return await request(createApi({ url: gatewayUrls[tries++ % gatewayUrls.length], token }), giveUp);
      } catch (error) {
        if (giveUp.aborted) throw error;
        await sleep(RETRY_MS);
      }
    }
  };
}
