import { z } from "zod";

export const errorCode = z.enum([
  "invalid_input",
  "unauthenticated",
  "forbidden",
  "consent_required",
  "lesson_closed",
  "not_found",
  "conflict",
  "too_large",
  "unreadable_file",
  "rate_limited",
  "unavailable",
  "timeout",
  "internal",
]);
export type ErrorCode = z.infer<typeof errorCode>;

export const errorBody = z.object({
  code: errorCode,
  message: z.string(),
  retryAfterSeconds: z.number().optional(),
});
export type ErrorBody = z.infer<typeof errorBody>;

/** The one error that crosses a service's boundary. Its message is shown to the caller. */
export class QifaError extends Error {
  readonly code: ErrorCode;
  readonly retryAfterSeconds?: number;

  constructor(code: ErrorCode, message: string, options: { cause?: unknown; retryAfterSeconds?: number } = {}) {
    super(message, options);
    this.name = "QifaError";
    this.code = code;
    this.retryAfterSeconds = options.retryAfterSeconds;
  }

  static from({ code, message, retryAfterSeconds }: ErrorBody): QifaError {
    return new QifaError(code, message, { retryAfterSeconds });
  }

  toJSON(): ErrorBody {
    return { code: this.code, message: this.message, retryAfterSeconds: this.retryAfterSeconds };
  }
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is QifaError {
  return error instanceof QifaError && codes.includes(error.code);
}
