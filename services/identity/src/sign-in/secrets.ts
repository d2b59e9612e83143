import { createHash, randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { DAY_MS } from "../store.ts";

/** Random secrets need no slow hash: there is no dictionary to try. */
export const digest = (secret: string): string => createHash("sha256").update(secret).digest("base64url");

export const sameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(digest(a)), Buffer.from(digest(b)));

export const newToken = (): string => randomBytes(24).toString("base64url");

/** No 0, 1, I, L or O, which children and printers confuse. */
const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

const CODE_LIFETIME_MS = 30 * DAY_MS;

/** A one-time code of 59 bits, such as `7KQ4-MXW2-9TBE`, and what to store of it. */
export function issueCode(userId: string) {
  const group = () => Array.from({ length: 4 }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
  const code = [group(), group(), group()].join("-");
  return { code, stored: { digest: codeDigest(userId, code), expiresAt: new Date(Date.now() + CODE_LIFETIME_MS) } };
}

/** The same however the code is typed, and different for each user. */
export const codeDigest = (userId: string, code: string): string =>
  digest(`${userId}:${code.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "")}`);
