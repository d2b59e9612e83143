import { createHash, randomBytes, randomInt, timingSafeEqual } from "node:crypto";

/** Random secrets need no slow hash: there is no dictionary to try. */
export const digest = (secret: string): string => createHash("sha256").update(secret).digest("base64url");

export const sameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(digest(a)), Buffer.from(digest(b)));

export const newToken = (): string => randomBytes(24).toString("base64url");

/** No 0, 1, I, L or O, which children and printers confuse. */
const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/** A one-time code of 59 bits, such as `7KQ4-MXW2-9TBE`. */
export function newCode(): string {
  const group = () => Array.from({ length: 4 }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
  return [group(), group(), group()].join("-");
}

/** The same however the code is typed, and different for each user. */
export const codeDigest = (userId: string, code: string): string =>
  digest(`${userId}:${code.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "")}`);
