import { createApi, type Input, requestFor } from "#client";
import { type AnyOperation, hasCode, type Operation, QifaError, type StreamOperation } from "#contracts";
import { currentLanguage } from "../language/language.ts";
import { describeInput } from "./describe-input.ts";

const api = () => createApi({ language: currentLanguage() });

export function call<Op extends Operation>(op: Op, input: Input<Op>, signal?: AbortSignal) {
  return api()
    .call(op, input, signal)
    .catch((cause: unknown) => {
      if (hasCode(cause, "invalid_input")) {
        throw new QifaError("invalid_input", describeInput(op.input, input, currentLanguage()) ?? cause.message);
      }
      throw cause instanceof QifaError
        ? cause
        : new QifaError("unavailable", "The server could not be reached.", { cause });
    });
}

/** The events of one SSE connection. It ends or throws when the connection does. */
export const stream = <Op extends StreamOperation>(op: Op, input: Input<Op>, signal?: AbortSignal) =>
  api().events(op, input, signal);

/** The address of a GET operation, for a download link or an image. The browser streams it with the cookie. */
export const urlOf = <Op extends AnyOperation>(op: Op, input: Input<Op>) => requestFor(op, input).path;
