import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";

const SEND_TIMEOUT_MS = 10_000;
const MAX_MESSAGE_CHARACTERS = 3_000;

const number = z.union([z.int(), z.string().regex(/^-?\d{1,20}$/)]).transform(String);
const segment = z.object({ type: z.string(), data: z.record(z.string(), z.unknown()).nullish() });
type Segment = z.infer<typeof segment>;

const messageEvent = z.object({
  post_type: z.literal("message"),
  message_type: z.enum(["private", "group"]),
  time: z.number(),
  self_id: number,
  user_id: number,
  group_id: number.nullish(),
  message_id: number,
  anonymous: z.unknown().optional(),
  message: z.union([z.string(), z.array(segment)]),
});

/** A person, or the group in which they spoke. */
export interface Address {
  account: string;
  group?: string;
}

export interface Heard extends Address {
  id: string;
  text: string;
  sentAt: Date;
}

export function isSigned(body: Buffer, signature: unknown, secret: string): boolean {
  const expected = Buffer.from(`sha1=${createHmac("sha1", secret).update(body).digest("hex")}`);
  const given = Buffer.from(String(signature));
  return given.length === expected.length && timingSafeEqual(given, expected);
}

const ESCAPES: Record<string, string> = { "&amp;": "&", "&#91;": "[", "&#93;": "]" };

/** In the string form, whatever is not text is a code such as `[CQ:at,qq=10001]`. */
function segmentsOf(message: string): Segment[] {
  return message.split(/(\[CQ:[^[\]]*\])/).map((part) => {
    const type = /^\[CQ:(\w+)/.exec(part)?.[1];
    if (type) return { type, data: { qq: /,qq=(\w+)/.exec(part)?.[1] } };
    return { type: "text", data: { text: part.replace(/&(?:amp|#9[13]);/g, (code) => ESCAPES[code] ?? code) } };
  });
}

/** What was said to the bot. Heartbeats, notices and a group's talk among itself give nothing. */
export function heardIn(event: unknown): Heard | undefined {
  const { data } = messageEvent.safeParse(event);
  if (!data || data.anonymous || data.user_id === data.self_id) return undefined;
  const segments = typeof data.message === "string" ? segmentsOf(data.message) : data.message;
  // A private message may name a group too: the one through which its sender found the bot.
  const group = data.message_type === "group" ? (data.group_id ?? undefined) : undefined;
  const isAddressed = segments.some((one) => one.type === "at" && String(one.data?.qq) === data.self_id);
  if (data.message_type === "group" && !(group && isAddressed)) return undefined;

  const text = segments.map((one) => (one.type === "text" ? String(one.data?.text ?? "") : "")).join("");
  const id = `qq:${data.self_id}:${data.message_id}`;
  return { id, account: data.user_id, group, text: text.trim(), sentAt: new Date(data.time * 1_000) };
}

/** Text goes as a segment, so that nothing in it can be read as a code that mentions everyone or fetches a picture. */
export async function send(bot: { url: string; token?: string }, { account, group }: Address, text: string) {
  const characters = [...text];
  for (let start = 0; start < characters.length; start += MAX_MESSAGE_CHARACTERS) {
    const part = characters.slice(start, start + MAX_MESSAGE_CHARACTERS).join("");
    const mention = group ? [{ type: "at", data: { qq: account } }] : [];
    const message = [...mention, { type: "text", data: { text: group ? ` ${part}` : part } }];
    const response = await fetch(`${bot.url.replace(/\/$/, "")}/send_${group ? "group" : "private"}_msg`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(bot.token && { authorization: `Bearer ${bot.token}` }) },
      body: JSON.stringify({ ...(group ? { group_id: Number(group) } : { user_id: Number(account) }), message }),
      redirect: "error",
      signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
    });
    const { status } = (await response.json()) as { status?: string };
    if (!response.ok || status === "failed") throw new Error(`The bot refused a message (HTTP ${response.status}).`);
  }
}
