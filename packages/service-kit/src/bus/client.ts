import { EventEmitter, on } from "node:events";
import { errors, type Msg } from "@nats-io/transport-node";
import {
  type AnyOperation,
  type InputOf,
  type Operation,
  type OutputOf,
  QifaError,
  type StreamOperation,
} from "#contracts";
import { cancelSubject, operationSubject } from "#contracts/subjects";
import { currentTraceparent } from "../tracing.ts";
import { Bodies } from "./bodies.ts";
import { newInbox } from "./connection.ts";
import { type Bus, type Frame, type Origin, type Reply, type Request, SILENCE_MS } from "./wire.ts";

const NO_RESPONDERS = 503;

export interface Client {
  call<Op extends Operation>(operation: Op, input: InputOf<Op>): Promise<OutputOf<Op>>;
  /** Leaving the loop, or the signal, cancels the work at its owner. */
  stream<Op extends StreamOperation>(
    operation: Op,
    input: InputOf<Op>,
    options?: { signal?: AbortSignal },
  ): AsyncGenerator<OutputOf<Op>, void>;
}

/** Calls services as one of them would, for a command that serves nothing itself. */
export const visitBus = (nats: Bus["nats"]): Client =>
  createClient({ nats, bodies: new Bodies(nats) }, { caller: { kind: "service" } });

export function createClient({ nats, bodies }: Pick<Bus, "nats" | "bodies">, origin: Origin): Client {
  const encode = (input: unknown) =>
    bodies.encode({ ...origin, input, traceparent: currentTraceparent() } satisfies Request);

  return {
    async call(operation, input) {
      const response = await nats
        .request(operationSubject(operation), await encode(input), { timeout: operation.timeoutMs })
        .catch((cause: unknown) => Promise.reject(unanswered(operation, cause)));
      return open<typeof operation>(await bodies.decode<Reply>(response.data));
    },

    async *stream(operation, input, { signal } = {}) {
      const request = await encode(input);
      const inbox = newInbox(nats);
      const arrivals = new EventEmitter();
      const frames = on(arrivals, "frame", { signal }) as AsyncIterable<[Msg]>;
      // The failure is queued like a frame, so that whatever came before it is still read.
      const fail = () => arrivals.emit("frame", undefined);
      const silence = setTimeout(fail, SILENCE_MS);
      const subscription = nats.subscribe(inbox, {
        callback(error, message) {
          silence.refresh();
          if (error || message.headers?.code === NO_RESPONDERS) fail();
          else if (message.data.length === 0) message.respond();
          else arrivals.emit("frame", message);
        },
      });

      let ended = false;
      try {
        nats.publish(operationSubject(operation), request, { reply: inbox });
        for await (const [message] of frames) {
          if (!message) throw unanswered(operation);
          const frame = await bodies.decode<Frame>(message.data);
          ended = "end" in frame || "error" in frame;
          if ("end" in frame) return;
          if ("checkpoint" in frame) message.respond();
          else yield open<typeof operation>(frame);
        }
      } finally {
        clearTimeout(silence);
        subscription.unsubscribe();
        if (!ended && !nats.isClosed()) nats.publish(cancelSubject(operation.owner), inbox);
      }
    },
  };
}

function open<Op extends AnyOperation>(reply: Reply): OutputOf<Op> {
  if ("error" in reply) throw QifaError.from(reply.error);
  return reply.output as OutputOf<Op>;
}

function unanswered({ owner }: AnyOperation, cause?: unknown): QifaError {
  return cause instanceof errors.TimeoutError
    ? new QifaError("timeout", `The ${owner} service took too long to answer.`, { cause })
    : new QifaError("unavailable", `The ${owner} service cannot be reached.`, { cause });
}
