import type { Environment } from "#service-kit";
import { columns } from "../launch/columns.ts";
import type { Declared } from "./declared.ts";

const MASK = "••••••";

/** Every setting that has a value, with where the value came from. Secrets are masked. */
export function settingsInForce(declared: Declared[], env: Environment, sourceOf: (name: string) => string): string {
  const rows = declared.flatMap(({ name, fallback, secret }) => {
    const value = env[name] || fallback;
    return value === undefined ? [] : [[name, `(${sourceOf(name)})`, masked(value, secret)]];
  });
  return `Settings\n${columns(rows)}`;
}

/** Names that look like ours but that nothing reads, which are most likely mistyped. */
export function unreadSettings(declared: Declared[], env: Environment): string[] {
  const known = new Set(declared.map(({ name }) => name));
  return Object.keys(env).filter((name) => /^(QIFA|MODEL|EMBEDDING)_/i.test(name) && env[name] && !known.has(name));
}

function masked(value: string, secret: boolean): string {
  if (!/^[\w+]+:\/\//.test(value)) return secret ? MASK : value;
  // Of a secret address, the host alone is shown: a key may as well sit in its path or query.
  const withoutSignIns = value.replace(/(?<=:\/\/)(?:(?!:\/\/).)*@/g, `${MASK}@`);
  return secret ? withoutSignIns.replace(/(:\/\/[^/?#]*)[/?#].*/, "$1/…") : withoutSignIns;
}
