import { createHmac } from "node:crypto";
import type { WebhookKind } from "#contracts/incidents";
import type { Alert } from "../store.ts";

interface Outgoing {
  url: string;
  secret: string;
  alert: Alert;
  school: string;
  text: string;
  now: Date;
}

interface Format {
  request(outgoing: Outgoing): { url: string; body: string; headers?: Record<string, string> };
  /** A chat robot refuses with HTTP 200, and a number other than 0 in this field. */
  statusField?: string;
}

const hmac = (key: string, text: string) => createHmac("sha256", key).update(text);
const seconds = (date: Date) => String(Math.floor(date.getTime() / 1_000));
const textMessage = (content: string) => JSON.stringify({ msgtype: "text", text: { content } });

export const FORMATS: Record<WebhookKind, Format> = {
  generic: {
    request({ url, secret, alert: { id, event, at, incident }, school, text, now }) {
      const body = JSON.stringify({ id, event, at, school, incidentId: incident?.id, level: incident?.level, text });
      const signature = `sha256=${hmac(secret, `${seconds(now)}.${body}`).digest("hex")}`;
      return { url, body, headers: { "x-qifa-timestamp": seconds(now), "x-qifa-signature": signature } };
    },
  },
  wecom: { statusField: "errcode", request: ({ url, text }) => ({ url, body: textMessage(text) }) },
  dingtalk: {
    statusField: "errcode",
    request({ url, secret, text, now }) {
      const signed = new URL(url);
      signed.searchParams.set("timestamp", String(now.getTime()));
      signed.searchParams.set("sign", hmac(secret, `${now.getTime()}\n${secret}`).digest("base64"));
      return { url: signed.href, body: textMessage(text) };
    },
  },
  feishu: {
    statusField: "code",
    request({ url, secret, text, now }) {
      // Feishu signs an empty text, with the time and the secret together as the key.
      const sign = hmac(`${seconds(now)}\n${secret}`, "").digest("base64");
      return { url, body: JSON.stringify({ timestamp: seconds(now), sign, msg_type: "text", content: { text } }) };
    },
  },
};
