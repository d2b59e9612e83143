import type { LucideIcon } from "lucide-react";
import { type ComponentType, createContext, use } from "react";
import type { ModeName } from "#contracts";
import type { Exercise } from "#contracts/classroom";
import type { Conversation, Message } from "#contracts/conversation";
import type { Localised } from "../../language/language.ts";
import type { ForRoles } from "../../shell/feature.ts";
import { Features } from "../../shell/registry.ts";

/** How a mode looks. `roles` are those who are offered it on the home page. */
export interface ChatMode extends ForRoles {
  mode: ModeName;
  label: Localised;
  tagline: Localised;
  icon: LucideIcon;
  color: "pine" | "blue" | "amber" | "grape" | "gray";
  /** Who speaks, if not Qifa. */
  tutor?: Localised;
  /** The heading of an empty conversation, and first messages that one tap sends. */
  welcome: Localised;
  starters?: Localised<string[]>;
  /** In the empty text box, where it is not for the pupil's thinking. */
  placeholder?: Localised;
}

/** Components that join the chat in the given modes, or in all. They read it with `useChat`. */
export interface ChatExtension extends ForRoles {
  modes?: ModeName[];
  /** Beside the chat, or on a tab of its own on a narrow screen. */
  sidePanel?: { label: Localised; panel: ComponentType };
  /** At the right of the chat's heading. */
  header?: ComponentType;
  /** Under the exercise's statement, or in an empty conversation that has none. */
  opening?: ComponentType;
  /** Above the text box, such as replies to tap. */
  aboveComposer?: ComponentType;
  /** In the text box's row of tools. */
  composerTool?: ComponentType;
  /** Draws a reply's text, in place of Markdown. */
  replyText?: ComponentType<{ message: Message }>;
  /** Under each finished reply. */
  messageActions?: ComponentType<{ message: Message }>;
}

export interface CardProps {
  data: unknown;
  message: Message;
}

export interface Chat {
  conversation: Conversation;
  exercise?: Exercise;
  /** Oldest first, the reply under way included. */
  messages: Message[];
  isReplying: boolean;
  /** False for staff reading someone else's conversation. */
  isOwn: boolean;
  send(text: string, via?: "typed" | "tapped"): void;
  /** Puts text in the text box, at the caret. */
  insert(text: string): void;
}

export const CurrentChat = createContext<Chat | null>(null);

export function useChat(): Chat {
  const chat = use(CurrentChat);
  if (!chat) throw new Error("This component belongs inside a chat");
  return chat;
}

export const useMode = (name: ModeName) =>
  use(Features)
    .flatMap(({ modes = [] }) => modes)
    .find(({ mode }) => mode === name);
