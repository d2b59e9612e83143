import { defineMessages } from "../../language/language.ts";

export const messages = defineMessages({
  zh: {
    greeting: (name: string) => `${name}，你好`,
    invitation: "今天想弄明白什么？",
    start: "开始对话",
    exercises: "老师出的题",
    work: "做这道题",
    conversations: "我的对话",
    noConversations: "还没有对话。从上面选一个开始吧。",
    hide: "隐藏",
    hideTitle: "隐藏这段对话？",
    hideConsequence: "它不会再出现在你的列表里。学校仍会保留它，老师需要时可以查看。",
  },
  en: {
    greeting: (name) => `Hello, ${name}`,
    invitation: "What shall we work out today?",
    start: "Start a conversation",
    exercises: "From your teacher",
    work: "Work on this",
    conversations: "My conversations",
    noConversations: "No conversations yet. Pick one above to begin.",
    hide: "Hide",
    hideTitle: "Hide this conversation?",
    hideConsequence: "It leaves your list. The school still keeps it, and a teacher can read it if needed.",
  },
});
