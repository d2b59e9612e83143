import { MongoNetworkError, MongoServerSelectionError } from "mongodb";
import type { Logger } from "pino";
import type { z } from "zod";
import { type AnyOperation, type Caller, isAmong, QifaError } from "#contracts";
import { describeIssues } from "../settings.ts";

export function authorise(operation: AnyOperation, caller: Caller): void {
  if (isAmong(caller, operation.roles)) return;
  throw caller.kind === "anonymous"
    ? new QifaError("unauthenticated", "Please sign in.")
    : new QifaError("forbidden", "Your role may not do this.");
}

export function parseInput<Op extends AnyOperation>(operation: Op, input: unknown): z.output<Op["input"]> {
  const parsed = operation.input.safeParse(input);
  if (!parsed.success) throw new QifaError("invalid_input", describeIssues(parsed.error));
  return parsed.data as z.output<Op["input"]>;
}

/** A fault of ours is logged here, and the caller learns nothing of its detail. */
export function toQifaError(error: unknown, log: Logger): QifaError {
  if (error instanceof QifaError) return error;
  log.error({ err: error }, "request failed");
  return error instanceof MongoNetworkError || error instanceof MongoServerSelectionError
    ? new QifaError("unavailable", "The database cannot be reached. Please try again.", { cause: error })
    : new QifaError("internal", "Something went wrong on our side.", { cause: error });
}
