import { QifaError } from "#contracts";
import { isDuplicateKey } from "#service-kit";

/** One key for the ways a username is typed: tablets capitalise it, and Chinese keyboards widen it. */
export const usernameKey = (username: string): string => username.normalize("NFKC").trim().toLowerCase();

/** Turns a unique index's refusal into a conflict that names what is taken. */
export const refuseTaken =
  (what: string) =>
  (error: unknown): never => {
    throw isDuplicateKey(error) ? new QifaError("conflict", `That ${what} is already taken.`) : error;
  };
