import { z } from "zod";

/** A setting in which the operator lists where schools may send requests. Unset, that is nowhere. */
export const originList = z
  .string()
  .default("")
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .pipe(z.array(z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin)));

export function isListed(origins: string[], url: string | URL): boolean {
  const { origin, username, password } = new URL(url);
  return origins.includes(origin) && !username && !password;
}
