import { type Logger, pino, stdSerializers } from "pino";

/** Only what went wrong and where. A driver's error also carries the document that it could not write. */
export function loggable(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { type, message, stack, code } = stdSerializers.err(error);
  return { type, message, stack, code };
}

export const createLog = (name: string, level: string): Logger =>
  pino({ name, level, base: {}, serializers: { err: loggable } });
