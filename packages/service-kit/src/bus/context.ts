import { type Caller, type Language, QifaError, type UserCaller } from "#contracts";
import { type Client, createClient } from "./client.ts";
import type { Bus, Origin } from "./wire.ts";

/** What a handler knows of its request. Its `call` and `stream` act as this service, within the caller's school. */
export interface Context extends Client, Origin {
  language: Language;
  /** The caller's school. Reading it refuses a caller who has none. */
  readonly school: string;
  /** The signed-in caller. Reading it refuses any other. */
  readonly user: UserCaller;
  /** Calls with the caller's own rights. */
  readonly asCaller: Client;
}

const schoolOf = (caller: Caller) => ("school" in caller ? caller.school : undefined);

export function createContext(bus: Bus, origin: Origin): Context {
  const { caller, language = "zh" } = origin;
  return {
    ...origin,
    ...createClient(bus, { caller: { kind: "service", school: schoolOf(caller) }, language }),
    language,
    get school() {
      return schoolOf(caller) ?? refuse("This needs a school's credential.");
    },
    get user() {
      return caller.kind === "user" ? caller : refuse("This needs a signed-in user.");
    },
    get asCaller() {
      return createClient(bus, origin);
    },
  };
}

function refuse(message: string): never {
  throw new QifaError("forbidden", message);
}
