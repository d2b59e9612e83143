import { getSchool, safeguardingStaff } from "#contracts/schools";
import { isListed } from "#outbound";
import { wording } from "#prompts";
import { whoseTurn } from "../incidents/access.ts";
import type { Alert, Store, StoredWebhook } from "../store.ts";
import { FORMATS } from "./formats.ts";

export const SEND_TIMEOUT_MS = 8_000;

export const isAllowed = ({ kit }: Store, url: string): boolean => isListed(kit.settings.QIFA_WEBHOOK_ORIGINS, url);

/** Returns what went wrong, in words that hold nothing of the receiver's answer but its status. */
export async function send(store: Store, webhook: StoredWebhook, alert: Alert): Promise<string | undefined> {
  // The operator may have shortened the list since the webhook was added.
  if (!isAllowed(store, webhook.url)) return "origin not allowed";
  const { request, statusField } = FORMATS[webhook.kind];
  const text = await describe(store, webhook, alert);
  const { url, body, headers } = request({ secret: "", ...webhook, alert, text, now: new Date() });
  try {
    const response = await fetch(url, {
      method: "POST",
      body,
      headers: { "content-type": "application/json", ...headers },
      redirect: "manual",
      signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
    });
    if (!response.ok || !statusField) {
      await response.body?.cancel();
      return response.ok ? undefined : `HTTP ${response.status}`;
    }
    const status = Number(((await response.json()) as Record<string, unknown>)[statusField]);
    return status === 0 ? undefined : `${statusField} ${status}`;
  } catch {
    return "no readable answer";
  }
}

async function describe(
  { kit }: Store,
  { school, language }: StoredWebhook,
  { event, incident }: Alert,
): Promise<string> {
  const context = kit.asService(school);
  // An alert with no names in it is better than one that waits for identity.
  const [named, rota] = await Promise.all([
    context.call(getSchool, {}).catch(() => undefined),
    context.call(safeguardingStaff, {}).catch(() => undefined),
  ]);
  return wording("safety/alerts", event, language, {
    school: named?.name ?? "",
    urgent: incident?.level === "escalate",
    person: whoseTurn(rota?.staff ?? [], incident?.step ?? 0) ?? wording("safety/alerts", "anybody", language),
  });
}
