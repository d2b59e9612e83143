import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { PublicOperation } from "#contracts/catalogue";
import { followReplies, sendMessage } from "#contracts/conversation";
import { appendMessage, readReplyEvents } from "#contracts/record";
import { type Kit, parseInput } from "#service-kit";
import { cutWhenAccessEnds } from "../api/credentials.ts";
import type { Door } from "../api/door.ts";
import { inputOf } from "../api/input.ts";
import { departureOf, sendEvents } from "../api/streaming.ts";
import { follow, type Recorded } from "./follow.ts";
import { listen } from "./live.ts";
import { parsePosition } from "./position.ts";

const JUST_STORED: Recorded = { events: [], next: "open-reply" };

export function addReplyRoutes(app: FastifyInstance, kit: Kit, door: Door): void {
  const [send, resume] = [sendMessage as PublicOperation, followReplies as PublicOperation];

  /** Listening starts before the first read or write, so that nothing falls between the two. */
  function join(conversationId: string, request: FastifyRequest, signal: AbortSignal) {
    const { school, asCaller } = kit.onBehalfOf(request.origin);
    return {
      asCaller,
      live: listen(kit, { school, key: conversationId }, signal),
      read: (fromTurn: number) => asCaller.call(readReplyEvents, { conversationId, fromTurn }),
    };
  }

  async function takeTurn(request: FastifyRequest, reply: FastifyReply) {
    const { conversationId, ...message } = parseInput(sendMessage, inputOf(send, request));
    const signal = departureOf(reply);
    const { asCaller, live, read } = join(conversationId, request, signal);
    const { retryAfterSeconds } = request;
    const { turn, isNew } = await asCaller.call(appendMessage, { conversationId, message, retryAfterSeconds });
    const recorded = isNew ? JUST_STORED : await read(turn);
    await sendEvents(
      reply,
      follow({ after: { turn, index: 0 }, recorded, live, read, onlyTurn: turn }),
      signal,
      kit.log,
    );
  }

  // Memory decides about a user who is over their rate, since the message may be a cry for help.
  app.post(send.route.path, { onRequest: door(send, { refuseOverRate: false }) }, async (request, reply) => {
    await kit.span("turn", () => takeTurn(request, reply));
    return reply;
  });

  app.get(resume.route.path, { onRequest: door(resume) }, async (request, reply) => {
    const { conversationId, lastEventId } = parseInput(followReplies, inputOf(resume, request));
    const signal = departureOf(reply);
    const { live, read } = join(conversationId, request, signal);
    cutWhenAccessEnds(kit, request, reply, signal);
    const after = parsePosition(lastEventId);
    const recorded = await read(after.turn);
    // Unlike a turn, this may be idle, and an idle stream must not hold up a shutdown.
    const release = kit.onStopping(() => reply.raw.destroy());
    await sendEvents(reply, follow({ after, recorded, live, read }), signal, kit.log).finally(release);
    return reply;
  });
}
