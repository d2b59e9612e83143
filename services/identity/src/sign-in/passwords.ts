import { availableParallelism } from "node:os";
import { hash, verify } from "@node-rs/argon2";
import { once, Semaphore } from "es-toolkit";
import { QifaError } from "#contracts";

/** Argon2id at OWASP's recommended cost. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// A class signing in must leave lessons a core, and some of the four pool threads that hashes share with file reads.
const hashers = new Semaphore(availableParallelism() > 2 ? 2 : 1);

const MOST_WAITING = 2_000;
let waiting = 0;

async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  if (waiting >= MOST_WAITING) {
    throw new QifaError("rate_limited", "Too many people are signing in. Try again shortly.", {
      retryAfterSeconds: 10,
    });
  }
  waiting += 1;
  await hashers.acquire();
  waiting -= 1;
  return work().finally(() => hashers.release());
}

// A Chinese keyboard may type the same password in full-width characters.
const canonical = (password: string) => password.normalize("NFKC");

export const hashPassword = (password: string): Promise<string> => inTurn(() => hash(canonical(password), COST));

const decoy = once(() => hash("nobody has this password", COST));

/** Takes as long without a stored hash, so the time does not tell which usernames exist. */
export async function passwordMatches(password: string, stored: string | undefined): Promise<boolean> {
  const against = stored ?? (await decoy());
  return (await inTurn(() => verify(against, canonical(password)))) && stored !== undefined;
}
