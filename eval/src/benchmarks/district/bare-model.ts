import { FIRST_SENTENCE } from "../../replica/tutoring.ts";
import { millisecondsOf } from "../../runner/statistics.ts";
import { ask } from "../proxy/client.ts";

const user = (content: string) => [{ role: "user", content }];
const DRAFT = user("<intent>hint</intent>");

/** The time that the model alone takes to the same first sentence, tag included. */
export async function bareFirstSentenceMs(url: string): Promise<number> {
  const sentAt = performance.now();
  let [text, firstSentenceMs] = ["", Infinity];
  await ask(
    { url },
    {
      messages: DRAFT,
      stream: true,
      onText(piece) {
        text += piece;
        if (text.endsWith(FIRST_SENTENCE)) firstSentenceMs = performance.now() - sentAt;
      },
    },
  );
  return firstSentenceMs;
}

/** The usual design: screen, classify, generate everything, check it, and only then show it. Its tools cost nothing. */
export function serialFirstSentenceMs(url: string): Promise<number> {
  const schema = { type: "object", properties: { ok: { type: "boolean" } }, required: ["ok"] };
  const judge = () => ask({ url }, { messages: user("?"), schema });
  return millisecondsOf(async () => {
    await judge();
    await judge();
    await ask({ url }, { messages: DRAFT });
    await judge();
  });
}
