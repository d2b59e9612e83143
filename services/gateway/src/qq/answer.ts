import { LRUCache } from "lru-cache";
import { hasCode, type Language } from "#contracts";
import { callerFor } from "#contracts/identity";
import { wording } from "#prompts";
import type { Kit } from "#service-kit";
import type { Settings } from "../config.ts";
import { commandIn, obey } from "./commands.ts";
import { attach, linksIn, spendCode } from "./links.ts";
import { type Address, type Heard, send } from "./onebot.ts";
import { plainText } from "./plain-text.ts";
import { ask } from "./turn.ts";

const MINUTE_MS = 60_000;
/** Far above anyone's typing. It also ends a loop between two bots. */
const MESSAGES_PER_MINUTE = 30;
const REFUSALS = ["consent_required", "rate_limited", "invalid_input", "forbidden", "lesson_closed"] as const;

/** Resolves once the message is stored or refused. Its reply is sent later, so the bot's request need not wait. */
export function answerer(kit: Kit<Settings>, url: string): (heard: Heard) => Promise<void> {
  const bot = { url, token: kit.settings.QIFA_ONEBOT_TOKEN };
  const counts = new LRUCache<string, number>({ max: 50_000, ttl: MINUTE_MS, noUpdateTTL: true });
  const words = (key: string, language: Language) => wording("assistant/qq", key, language);

  return async (heard) => {
    const { account, group } = heard;
    const count = (counts.get(account) ?? 0) + 1;
    counts.set(account, count);
    const isOverRate = count > MESSAGES_PER_MINUTE;
    const link = await linksIn(kit).findOne({ account });

    function tell(key: string, language = link?.language ?? "zh", to: Address = heard) {
      if (count > MESSAGES_PER_MINUTE + 1) return;
      kit.inBackground("answering on QQ", () => send(bot, to, words(key, language)));
    }

    const { command, argument = "" } = commandIn(heard.text) ?? {};
    if (command && isOverRate) return;
    if (command === "link") {
      const owner = await spendCode(kit, argument);
      // Everyone in the group has now seen the code.
      if (group) return tell("link-in-private");
      if (owner) await attach(kit, owner, account);
      return tell(owner ? "linked" : "bad-code", owner?.language);
    }

    const caller = link && (await currentCaller(kit, link.school, link._id));
    if (!link || !caller) return tell("not-linked");
    if (command) return tell(group ? "commands-in-private" : await obey(kit, command, link, caller));
    if (!heard.text) return tell("text-only");

    const context = kit.onBehalfOf({ caller, language: link.language });
    try {
      const reply = await ask({ kit, context, link, heard, retryAfterSeconds: isOverRate ? 60 : undefined });
      if (!reply) return;
      kit.inBackground("answering on QQ", async () => {
        const events = await reply();
        // What safety says to someone at risk is not for their group.
        const isOrdinary = events.some(({ event, data }) => event === "done" && data.safetyLevel === "normal");
        await send(bot, isOrdinary ? heard : { account }, `${plainText(events)}\n${words("label", link.language)}`);
      });
    } catch (error) {
      // Why a person is refused, a missing consent for one, is their own affair.
      tell(`refused.${hasCode(error, ...REFUSALS) ? error.code : "other"}`, link.language, { account });
      if (!hasCode(error, ...REFUSALS)) throw error;
    }
  };
}

const currentCaller = (kit: Kit, school: string, userId: string) =>
  kit
    .asService(school)
    .call(callerFor, { userId })
    .catch((error: unknown) => (hasCode(error, "not_found") ? undefined : Promise.reject(error)));
