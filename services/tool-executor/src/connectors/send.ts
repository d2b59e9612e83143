import { MIMEType } from "node:util";
import { isListed } from "#outbound";
import { newId } from "#service-kit";
import type { Outgoing } from "./request.ts";

const MAX_REDIRECTS = 3;
// Far more than is kept, so that a status field late in the answer can still be read.
const MAX_BODY_BYTES = 1024 * 1024;
const NEVER_CONNECTED = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SIGNATURE/;

type Exchange =
  | { status: number; text: string }
  /** `delivered` is whether the system may have acted on the request all the same. */
  | { problem: "not-listed" | "redirected" | "unreachable"; delivered: boolean };

/** Sends a request once, following redirects only among the operator's origins. */
export async function send(request: Outgoing, origins: string[], signal: AbortSignal): Promise<Exchange> {
  let { url, method, body } = request;
  if (!isListed(origins, url)) return { problem: "not-listed", delivered: false };
  const common = { accept: "application/json, text/plain;q=0.9, */*;q=0.1", "idempotency-key": newId() };

  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const headers = {
      ...common,
      ...(body && { "content-type": "application/json" }),
      ...(url.origin === request.url.origin && request.credentials),
    };
    try {
      const response = await fetch(url, { method, body, headers, redirect: "manual", signal });
      const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
      if (!location) return { status: response.status, text: await textOf(response) };
      await response.body?.cancel();

      url = new URL(location, url);
      if (!isListed(origins, url)) break;
      // After a 301 or 302, a GET in place of the change could succeed and pass for it.
      if (response.status === 303) [method, body] = ["GET", undefined];
      else if (method !== "GET" && response.status < 307) break;
    } catch (error) {
      // The error is not passed on, since it may quote an address that holds the secret.
      signal.throwIfAborted();
      const { code = "" } = ((error as Error).cause ?? {}) as { code?: string };
      return { problem: "unreachable", delivered: hop > 0 || !NEVER_CONNECTED.test(code) };
    }
  }
  return { problem: "redirected", delivered: true };
}

async function textOf({ body, headers }: Response): Promise<string> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of body ?? []) {
    parts.push(part);
    size += part.length;
    if (size > MAX_BODY_BYTES) break;
  }
  const charset = new MIMEType(headers.get("content-type") || "text/plain").params.get("charset");
  return new TextDecoder(charset ?? "utf-8").decode(Buffer.concat(parts));
}
