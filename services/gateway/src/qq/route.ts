import { attempt } from "es-toolkit";
import type { FastifyInstance } from "fastify";
import { QifaError } from "#contracts";
import type { Kit } from "#service-kit";
import type { Settings } from "../config.ts";
import { serveLinks } from "./links.ts";
import { heardIn, isSigned } from "./onebot.ts";

/** A signature never expires, so an event that is this old is taken for a replay. */
const STALE_MS = 60 * 60_000;

export async function addQq(app: FastifyInstance, kit: Kit<Settings>): Promise<void> {
  const { QIFA_ONEBOT_URL: url, QIFA_ONEBOT_SECRET: secret } = kit.settings;
  if (url && !secret) throw new Error("QIFA_ONEBOT_URL is set, so QIFA_ONEBOT_SECRET must be too.");
  await serveLinks(kit, Boolean(url));
  if (!url || !secret) return;
  const answer = (await import("./answer.ts")).answerer(kit, url);

  await app.register(async (scope) => {
    // The signature is of the bytes as they were sent.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("application/json", { parseAs: "buffer" }, (_, body, done) => done(null, body));
    scope.post<{ Body?: Buffer }>("/api/onebot", async ({ body = Buffer.of(), headers }, reply) => {
      if (!isSigned(body, headers["x-signature"], secret)) {
        throw new QifaError("unauthenticated", "The signature does not match QIFA_ONEBOT_SECRET.");
      }
      const [unreadable, event] = attempt((): unknown => JSON.parse(body.toString()));
      if (unreadable) throw new QifaError("invalid_input", "The body is not JSON.");
      const heard = heardIn(event);
      if (heard && Date.now() - heard.sentAt.getTime() < STALE_MS) await kit.span("turn", () => answer(heard));
      return reply.status(204).send();
    });
  });
}
