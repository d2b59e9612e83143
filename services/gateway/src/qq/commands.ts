import { isAmong, type UserCaller } from "#contracts";
import { staffRole } from "#contracts/tools";
import type { Kit } from "#service-kit";
import { type Link, linksIn } from "./links.ts";

const COMMANDS = {
  link: "绑定",
  unlink: "解绑",
  assistant: "助手",
  knowledge: "资料",
  new: "新对话",
  help: "帮助",
} as const;
export type Command = keyof typeof COMMANDS;

export const isStaff = (caller: UserCaller): boolean => isAmong(caller, staffRole.options);

export function commandIn(text: string): { command: Command; argument: string } | undefined {
  const [, word = "", argument = ""] =
    /^\/\s*([a-z]+|\p{Script=Han}+)\s*(\w*)$/u.exec(text.normalize("NFKC").toLowerCase()) ?? [];
  const command = (Object.keys(COMMANDS) as Command[]).find((name) => name === word || COMMANDS[name] === word);
  return command && { command, argument };
}

/** Carries out a linked user's command, and returns the key of its answer. */
export async function obey(kit: Kit, command: Command, { _id }: Link, caller: UserCaller): Promise<string> {
  const links = linksIn(kit);
  if (command === "assistant" && !isStaff(caller)) return "staff-only";
  if (command === "assistant" || command === "knowledge") await links.updateOne({ _id }, { $set: { mode: command } });
  if (command === "new") await links.updateOne({ _id }, { $set: { conversations: {} } });
  if (command === "unlink") await links.deleteOne({ _id });
  return command;
}
