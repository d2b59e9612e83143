import { afterAll } from "vitest";
import { startReceiver } from "#eval/stack/receiver";

export async function useReceiver(respond?: Parameters<typeof startReceiver>[0]) {
  const receiver = await startReceiver(respond);
  afterAll(() => receiver.close());
  return receiver;
}

/** A native tool call, for a script. */
export const calling = (name: string, args: object | string = {}) => ({ toolCalls: [{ name, arguments: args }] });

/** A model that makes these choices in turn, is then ready, and comments as given. */
export function choosing(choices: unknown[], comment = "") {
  const left = [...choices];
  return ({ purpose, schemaName }) => {
    if (purpose === "assistant-tools") return left.shift() ?? (schemaName ? { tool: "answer" } : "DONE");
    return purpose === "assistant-reply" ? `<intent>answer</intent>${comment}` : undefined;
  };
}

export const ticketConnector = (url: string) => ({
  name: "open_ticket",
  title: "Open a ticket",
  description: "Report a fault to the maintenance team.",
  method: "POST" as const,
  url: `${url}/tickets`,
  parameters: [{ name: "room" }, { name: "problem" }],
  roles: ["teacher" as const],
});
