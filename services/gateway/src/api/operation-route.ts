import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { FileChunk } from "#contracts";
import type { PublicOperation } from "#contracts/catalogue";
import { type Kit, parseInput } from "#service-kit";
import { cutWhenAccessEnds, setSessionCookie } from "./credentials.ts";
import type { Door } from "./door.ts";
import { inputOf } from "./input.ts";
import { begun, departureOf, type ServerEvent, sendEvents, sendFile } from "./streaming.ts";
import { withUpload } from "./upload.ts";

const REFUSAL_PATIENCE_MS = 500;

/** The gateway only says who is calling. The operation's owner decides what they may have. */
export function addOperationRoute(app: FastifyInstance, kit: Kit, door: Door, operation: PublicOperation): void {
  const { method, path, maxBodyBytes, maxUploadBytes, session } = operation.route;

  async function answer(input: object, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    // The owner checks it too, but what is oversized or endlessly nested should not travel first.
    parseInput(operation, input);
    const client = kit.onBehalfOf(request.origin).asCaller;
    if (operation.kind === "call") {
      const output = await client.call(operation, input);
      if (session) setSessionCookie(reply, session === "starts" ? (output as { token?: string }).token : undefined);
      return void reply.send(output);
    }

    const signal = departureOf(reply);
    const items = client.stream(operation.batchedBy ?? operation, input, { signal });
    if (operation.produces === "file") return sendFile(reply, items as AsyncGenerator<FileChunk, void>);
    cutWhenAccessEnds(kit, request, reply, signal);
    const events = await begun(items as AsyncGenerator<ServerEvent, void>, sleep(REFUSAL_PATIENCE_MS));
    await sendEvents(reply, events, signal, kit.log);
  }

  function handle(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (!maxUploadBytes) return answer(inputOf(operation, request), request, reply);
    // Only the gateway may name a stored file.
    if (!request.isMultipart()) return answer({ ...inputOf(operation, request), file: undefined }, request, reply);
    return withUpload(kit, request, maxUploadBytes, (fields, file) =>
      answer({ ...inputOf(operation, request, fields), file }, request, reply),
    );
  }

  app.route({
    method,
    url: path,
    bodyLimit: maxBodyBytes,
    onRequest: door(operation),
    async handler(request, reply) {
      await kit.span(`${method} ${path}`, () => handle(request, reply));
      return reply;
    },
  });
}
