import type { z } from "zod";
import type { Audience } from "./caller.ts";

export type ServiceName =
  | "gateway"
  | "memory"
  | "safety"
  | "strategy"
  | "tool-executor"
  | "inference-proxy"
  | "report"
  | "identity"
  | "classroom"
  | "knowledge"
  | "quality";

/** Path parameters, the query string and the body are merged into the operation's input. */
export interface Route {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  path: `/api/${string}`;
  /** Raises the limit on a JSON body from 1 MB. */
  maxBodyBytes?: number;
  /** Also accepts multipart, whose `file` arrives in the input as an `upload`. */
  maxUploadBytes?: number;
  /** The output's `token` is also set as the pages' cookie, or the cookie is cleared. */
  session?: "starts" | "ends";
  /** Served by a hand-written route of the gateway, and only described by this one. */
  handWritten?: true;
}

interface Declaration<Input extends z.ZodType, Output extends z.ZodType> {
  owner: ServiceName;
  /** Kebab-case, and unique within its owner. */
  name: string;
  summary: string;
  roles: readonly Audience[];
  input: Input;
  output: Output;
  route?: Route;
}

export interface Operation<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType>
  extends Declaration<Input, Output> {
  kind: "call";
  timeoutMs: number;
}

/** `output` is one item. Over HTTP, items are `fileChunk`s of a download, or `{event, id?, data}` sent as SSE. */
export interface StreamOperation<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType>
  extends Declaration<Input, Output> {
  kind: "stream";
  produces?: "file" | "events";
  /** For a busy feed: the gateway reads its events from this operation, as `eventBatch`es. */
  batchedBy?: StreamOperation;
}

export type AnyOperation = Operation | StreamOperation;
export type InputOf<Op extends AnyOperation> = z.input<Op["input"]>;
export type OutputOf<Op extends AnyOperation> = z.output<Op["output"]>;

export function operation<Input extends z.ZodType, Output extends z.ZodType>(
  declaration: Declaration<Input, Output> & { timeoutMs?: number },
): Operation<Input, Output> {
  return { kind: "call", timeoutMs: 10_000, ...declaration };
}

export function streamOperation<Input extends z.ZodType, Output extends z.ZodType>(
  declaration: Omit<StreamOperation<Input, Output>, "kind">,
): StreamOperation<Input, Output> {
  return { kind: "stream", ...declaration };
}
