import { defineMessages } from "../../language/language.ts";

export const messages = defineMessages({
  zh: {
    title: "记住了什么",
    note: "AI 在对话结束后记下这些，下次聊天时会用到。每一条都附有孩子的原话；家里的事和个人信息不会记。",
    none: "还没有记住什么。孩子聊过以后，这里才会有内容。",
    kinds: { nickname: "小名", interest: "喜欢", topic: "聊过", manner: "说话方式", mood: "上次的心情" },
    source: "看这段对话",
    corrected: "已更正",
    correct: "更正",
    save: "保存",
    remove: "删除",
    removing: (value: string) => `AI 不会再记着“${value}”。对话记录本身不变。`,
  },
  en: {
    title: "What is remembered",
    note: "The AI notes these when a conversation ends, and uses them next time. Each rests on the child's own words. Family matters and personal details are never noted.",
    none: "Nothing is remembered yet. Entries appear after the child has talked.",
    kinds: {
      nickname: "Nickname",
      interest: "Likes",
      topic: "Talked about",
      manner: "Way of speaking",
      mood: "Last mood",
    },
    source: "See the conversation",
    corrected: "Corrected",
    correct: "Correct",
    save: "Save",
    remove: "Remove",
    removing: (value: string) => `The AI will no longer keep “${value}” in mind. The conversation itself stays.`,
  },
});
