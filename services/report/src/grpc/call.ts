import { once } from "node:events";
import { type ServerWritableStream, status } from "@grpc/grpc-js";
import { type ErrorCode, QifaError } from "#contracts";
import { type Kit, toQifaError } from "#service-kit";
import type { Subscribe } from "../feed/subscribe.ts";
import { decodeSubscription, encodeDelivery } from "./wire.ts";

const statusOf: Partial<Record<ErrorCode, status>> = {
  invalid_input: status.INVALID_ARGUMENT,
  unauthenticated: status.UNAUTHENTICATED,
  forbidden: status.PERMISSION_DENIED,
  conflict: status.OUT_OF_RANGE,
  rate_limited: status.RESOURCE_EXHAUSTED,
  unavailable: status.UNAVAILABLE,
  timeout: status.UNAVAILABLE,
};

type Call = ServerWritableStream<Buffer, Buffer>;

function keyOf({ metadata }: Call): string {
  const token = /^Bearer +(\S{1,500})$/i.exec(String(metadata.get("authorization")[0]))?.[1];
  if (!token) throw new QifaError("unauthenticated", "Send a study's key as `authorization: Bearer <key>`.");
  return token;
}

export async function answer(kit: Kit, subscribe: Subscribe, call: Call): Promise<void> {
  const ending = new AbortController();
  const { signal } = ending;
  call.once("cancelled", () => ending.abort());
  const release = kit.onStopping(() => ending.abort());
  try {
    const stream = subscribe({ token: keyOf(call) }, decodeSubscription(call.request), "protobuf", signal);
    for await (const deliveries of stream) {
      for (const delivery of deliveries) call.write(encodeDelivery(delivery));
      if (call.writableNeedDrain) await once(call, "drain", { signal });
    }
    signal.throwIfAborted();
    call.end();
  } catch (error) {
    const { code, message } = signal.aborted
      ? new QifaError("unavailable", "The service is stopping. Subscribe again from your last cursor.")
      : toQifaError(error, kit.log);
    if (!call.cancelled) call.emit("error", { code: statusOf[code] ?? status.INTERNAL, details: message });
  } finally {
    release();
  }
}
