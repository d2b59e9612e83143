import type { Msg } from "@nats-io/transport-node";
import type { z } from "zod";
import { type AnyOperation, type Operation, QifaError, type StreamOperation } from "#contracts";
import { erasePersonalData } from "#contracts/lifecycle";
import { cancelSubject, operationSubject } from "#contracts/subjects";
import { unlessAborted } from "../abort.ts";
import { counter } from "../metrics.ts";
import { authorise, parseInput, toQifaError } from "./admit.ts";
import { type Context, createContext } from "./context.ts";
import { type Bus, type Frame, HEARTBEAT_MS, type Request, SILENCE_MS } from "./wire.ts";

const BYTES_PER_CHECKPOINT = 256 * 1024;
const SLOWEST_READER_MS = 10 * 60_000;

const answered = counter("qifa_operations_total", "Requests answered, by ok or error code", [
  "service",
  "operation",
  "outcome",
]);

export type Handler<Op extends Operation> = (
  input: z.output<Op["input"]>,
  context: Context,
) => Promise<z.input<Op["output"]>> | z.input<Op["output"]>;

export type StreamHandler<Op extends StreamOperation> = (
  input: z.output<Op["input"]>,
  context: Context,
  /** Aborted when the reader leaves or dies. */
  signal: AbortSignal,
) => AsyncIterable<z.input<Op["output"]>>;

export interface Server {
  serve<Op extends Operation>(operation: Op, handler: Handler<Op>): void;
  serveStream<Op extends StreamOperation>(operation: Op, handler: StreamHandler<Op>): void;
}

export function createServer(bus: Bus): Server {
  const { nats, bodies, work, tracing, log } = bus;
  const erasing = erasePersonalData(bus.service).name;
  const streams = new Map<string | undefined, AbortController>();
  nats.subscribe(cancelSubject(bus.service), { callback: (_, message) => streams.get(message.string())?.abort() });

  function listen(operation: AnyOperation, respond: (message: Msg) => Promise<void>) {
    const subscription = nats.subscribe(operationSubject(operation), {
      queue: bus.service,
      callback: (error, message) =>
        void work.start(operation.name, () => (error ? Promise.reject(error) : respond(message))),
    });
    work.onStopping(() => subscription.drain());
  }

  async function send(message: Msg, frame: Frame): Promise<number> {
    const bytes = await bodies.encode(frame);
    message.respond(bytes);
    // A reference is short, but stands for a large body.
    return bodies.isReference(bytes) ? BYTES_PER_CHECKPOINT : bytes.length;
  }

  async function handle<Op extends AnyOperation>(
    operation: Op,
    message: Msg,
    run: (input: z.output<Op["input"]>, context: Context) => Promise<Frame>,
  ) {
    let outcome = "ok";
    try {
      const { input, traceparent, ...origin } = await bodies.decode<Request>(message.data);
      authorise(operation, origin.caller);
      const admit = () => run(parseInput(operation, input), createContext(bus, origin));
      const subjects = operation.name === erasing ? [] : [origin.caller, input];
      const answer = () => bus.tombstones.guard(subjects, admit, refuseErased);
      await send(message, await tracing.span(operation.name, answer, { traceparent }));
    } catch (error) {
      const refusal = toQifaError(error, log);
      outcome = refusal.code;
      await send(message, { error: refusal.toJSON() });
    } finally {
      answered.inc({ service: bus.service, operation: operation.name, outcome });
    }
  }

  return {
    serve(operation, handler) {
      listen(operation, (message) =>
        handle(operation, message, async (input, context) => ({
          output: declaredFields(operation, await handler(input, context)),
        })),
      );
    },

    serveStream(operation, handler) {
      listen(operation, async (message) => {
        const inbox = message.reply ?? "";
        const reader = new AbortController();
        const gone = () => reader.abort();
        streams.set(inbox, reader);
        const heartbeat = setInterval(() => nats.request(inbox, "", { timeout: SILENCE_MS }).catch(gone), HEARTBEAT_MS);
        // A public feed has no end of its own to drain to; its reader reconnects.
        const release = operation.produces === "events" ? work.onStopping(gone) : undefined;

        await handle(operation, message, async (input, context) => {
          let unread = 0;
          try {
            for await (const item of handler(input, context, reader.signal)) {
              if (reader.signal.aborted) break;
              unread += await send(message, { output: declaredFields(operation, item) });
              if (unread < BYTES_PER_CHECKPOINT) continue;
              unread = 0;
              await readerCaughtUp(inbox, reader.signal);
            }
          } catch (error) {
            if (!reader.signal.aborted) throw error;
          }
          return { end: true };
        }).finally(() => {
          clearInterval(heartbeat);
          streams.delete(inbox);
          release?.();
        });
      });
    },
  };

  function readerCaughtUp(inbox: string, signal: AbortSignal): Promise<unknown> {
    const checkpoint = JSON.stringify({ checkpoint: true } satisfies Frame);
    return unlessAborted(nats.request(inbox, checkpoint, { timeout: SLOWEST_READER_MS }), signal);
  }
}

function refuseErased(): never {
  throw new QifaError("not_found", "This person has been erased.");
}

// A public answer holds only what its contract declares, so a stray key cannot slip out with it.
const declaredFields = (operation: AnyOperation, output: unknown) =>
  operation.route ? operation.output.parse(output) : output;
