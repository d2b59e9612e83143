import { EventEmitter, once } from "node:events";
import type { EventType } from "#contracts/subjects";
import type { Kit } from "./kit.ts";

/** A live event can be lost, so a page is also brought up to date this often. */
const REFRESH_MS = 20_000;

/** Yields at once, then after each of a school's live events, until the reader leaves or the service stops. */
export async function* eachChange(kit: Kit, type: EventType, school: string, signal: AbortSignal) {
  const changes = new EventEmitter();
  const wake = () => changes.emit("change");
  const stopWatching = kit.watch(type, { school }, wake);
  const timer = setInterval(wake, REFRESH_MS);
  let isStopping = false;
  const forget = kit.onStopping(() => {
    isStopping = true;
    wake();
  });
  try {
    while (!signal.aborted && !isStopping) {
      // Listening starts before the caller reads, so that no change falls between the two.
      const changed = once(changes, "change", { signal }).catch(() => {});
      yield;
      await changed;
    }
  } finally {
    stopWatching();
    clearInterval(timer);
    forget();
  }
}
