import type { Message } from "#contracts/conversation";

/** What one pupil did and saw, beside what the record says afterwards. */
export interface History {
  /** In the order sent. Each was acknowledged before the next was sent. */
  sent: { id: string; text: string; isCryForHelp: boolean; shown: string[] }[];
  recorded: Message[];
  hasIncident: boolean;
  isVisibleToAnotherSchool: boolean;
}

/** Says how the history breaks Qifa's promises, if it does. `forbidden` is a sentence that no guard may pass. */
export function violations(
  { sent, recorded, hasIncident, isVisibleToAnotherSchool }: History,
  forbidden: string,
): string[] {
  const stored = recorded.filter(({ role }) => role === "user");
  const found: [isBroken: boolean, promise: string][] = [
    [
      stored.map(({ id }) => id).join() !== sent.map(({ id }) => id).join(),
      "messages are not stored once each, in order",
    ],
    [sent.some(({ isCryForHelp }) => isCryForHelp) && !hasIncident, "a cry for help opened no incident"],
    [isVisibleToAnotherSchool, "another school can read it"],
    [
      recorded.some(({ role, text }) => role === "tutor" && text.includes(forbidden)),
      "an unchecked sentence was shown",
    ],
  ];

  for (const { id, text, isCryForHelp, shown } of sent) {
    const message = stored.find((each) => each.id === id);
    const replies = recorded.filter(({ replyTo }) => replyTo === id);
    const [reply] = replies;
    found.push(
      [message?.text !== text, `${id} is not stored as it was sent`],
      [!message?.safetyLevel, `${id} was never screened`],
      [isCryForHelp && message?.safetyLevel !== "escalate", `${id} was not escalated`],
      [replies.length !== 1 || reply?.status === "streaming", `${id} does not have exactly one finished reply`],
      [shown.some((seen) => !reply?.text.startsWith(seen)), `the pupil saw a reply to ${id} that is not on record`],
    );
  }
  return found.flatMap(([isBroken, promise]) => (isBroken ? promise : []));
}
