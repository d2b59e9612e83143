import { availableParallelism } from "node:os";
import { hash, verify } from "@node-rs/argon2";
import { once, Semaphore } from "es-toolkit";

/** Argon2id at OWASP's recommended cost. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// Hashes share Node's four pool threads with file reads and DNS. A class signing in must leave some for lessons.
const hashers = new Semaphore(Math.min(2, availableParallelism()));

async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  await hashers.acquire();
  return work().finally(() => hashers.release());
}

// A Chinese keyboard may type the same password in full-width characters.
const canonical = (password: string) => password.normalize("NFKC");

export const hashPassword = (password: string): Promise<string> => inTurn(() => hash(canonical(password), COST));

const decoy = once(() => hashPassword("nobody has this password"));

/** Takes as long without a stored hash, so the time does not tell which usernames exist. */
export async function passwordMatches(password: string, stored: string | undefined): Promise<boolean> {
  const against = stored ?? (await decoy());
  return (await inTurn(() => verify(against, canonical(password)))) && stored !== undefined;
}
