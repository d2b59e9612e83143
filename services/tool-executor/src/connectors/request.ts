import type { ConnectorDefinition } from "#contracts/connectors";

export interface Outgoing {
  url: URL;
  method: string;
  body?: string;
  /** The headers that authenticate. They go to no other origin. */
  credentials: Record<string, string>;
}

const PLACEHOLDER = /\{(\w+)\}/g;

export const placeholdersIn = (url: string): string[] => [...url.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);

/** Undefined if a value would move the request to another path: escaping does not stop a "..". */
export function requestFor(
  { url: template, method, authentication }: ConnectorDefinition,
  values: Record<string, unknown>,
  secret = "",
): Outgoing | undefined {
  const placed = placeholdersIn(template);
  if (placed.some((name) => /(?:^|[/\\])\.\.?(?:$|[/\\])/.test(String(values[name])))) return undefined;
  const url = new URL(template.replace(PLACEHOLDER, (_, name: string) => encodeURIComponent(String(values[name]))));

  const others = Object.entries(values).filter(([name]) => !placed.includes(name));
  const hasBody = method !== "GET" && method !== "DELETE";
  if (!hasBody) for (const [name, value] of others) url.searchParams.append(name, String(value));

  const { kind, name = "" } = authentication;
  if (kind === "query") url.searchParams.set(name, secret);
  const credentials = {
    ...(kind === "bearer" && { authorization: `Bearer ${secret}` }),
    ...(kind === "basic" && { authorization: `Basic ${btoa(secret)}` }),
    ...(kind === "header" && { [name]: secret }),
  };
  return { url, method, credentials, body: hasBody ? JSON.stringify(Object.fromEntries(others)) : undefined };
}
