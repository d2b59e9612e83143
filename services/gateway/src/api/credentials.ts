import { createHash } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import { type Caller, hasCode, QifaError } from "#contracts";
import { accessChanged } from "#contracts/events";
import { authenticate } from "#contracts/identity";
import type { Kit, Origin } from "#service-kit";

const COOKIE = "qifa_session";
// A change of access is announced and takes effect at once. This bounds the harm if that announcement is lost.
const CACHE_MS = 30_000;

export function setSessionCookie(reply: FastifyReply, token: string | undefined): void {
  const options = {
    path: "/",
    httpOnly: true,
    sameSite: "strict",
    secure: reply.request.protocol === "https",
  } as const;
  if (token) reply.setCookie(COOKIE, token, options);
  else reply.clearCookie(COOKIE, options);
}

/** SameSite does not tell apart two ports of one host, or two hosts of one district's domain. */
function isFromAnotherOrigin({ method, headers, host }: FastifyRequest): boolean {
  if (method === "GET" || method === "HEAD") return false;
  const site = headers["sec-fetch-site"];
  if (site) return site !== "same-origin";
  return headers.origin !== undefined && !headers.origin.endsWith(`//${host}`);
}

function tokenOf(request: FastifyRequest): string | undefined {
  const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  if (bearer) return bearer;
  const cookie = request.cookies[COOKIE];
  if (cookie && isFromAnotherOrigin(request)) throw new QifaError("forbidden", "This request came from another site.");
  return cookie;
}

export function identifier(kit: Kit): (request: FastifyRequest) => Promise<Origin> {
  const callers = new LRUCache<string, Caller>({ max: 50_000, ttl: CACHE_MS });
  let changes = 0;
  kit.watch(accessChanged, {}, ({ school, key }) => {
    changes += 1;
    for (const [digest, caller] of [...callers.entries()]) {
      const isAnotherUser =
        caller.kind === "user" && (caller.school !== school || ![caller.userId, "all"].includes(key));
      if (!isAnotherUser) callers.delete(digest);
    }
  });

  async function holderOf(token: string, digest: string): Promise<Caller> {
    const changesBefore = changes;
    try {
      const caller = await kit.asService().call(authenticate, { token });
      // An answer that crossed with a change may already be out of date.
      if (changes === changesBefore) callers.set(digest, caller);
      return caller;
    } catch (error) {
      // An expired cookie must not stand in the way of signing in again.
      if (hasCode(error, "unauthenticated", "invalid_input")) return { kind: "anonymous" };
      throw error;
    }
  }

  return async (request) => {
    const language = request.headers["accept-language"]?.startsWith("en") ? "en" : "zh";
    const visitor = { language, address: request.ip } as const;
    const token = tokenOf(request);
    if (!token) return { ...visitor, caller: { kind: "anonymous" } };
    const credentialDigest = createHash("sha256").update(token).digest("base64url");
    const caller = callers.get(credentialDigest) ?? (await holderOf(token, credentialDigest));
    return { ...visitor, caller, credentialDigest };
  };
}

/** A feed outlasts the check at its door, so it is cut when its reader is signed out, disabled or loses a role. */
export function cutWhenAccessEnds(kit: Kit, request: FastifyRequest, reply: FastifyReply, signal: AbortSignal): void {
  const { caller } = request.origin;
  const token = tokenOf(request);
  if (caller.kind !== "user" || !token || signal.aborted) return;

  const stop = kit.watch(accessChanged, { school: caller.school }, ({ key }) => {
    if (key !== caller.userId && key !== "all") return;
    kit.inBackground("checking a feed's reader", async () => {
      const now = await kit
        .asService()
        .call(authenticate, { token })
        .catch(() => undefined);
      const keepsAccess = now?.kind === "user" && caller.roles.every((role) => now.roles.includes(role));
      if (!keepsAccess) reply.raw.destroy();
    });
  });
  signal.addEventListener("abort", stop, { once: true });
}
