import { MessageCircle, Sparkles } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const assistant: Feature = {
  modes: [
    {
      mode: "assistant",
      roles: ["teacher", "admin", "researcher", "safeguarding"],
      icon: Sparkles,
      color: "pine",
      label: { zh: "工作助手", en: "Assistant" },
      tagline: { zh: "用一句话查班级、学生和校内系统", en: "Ask about classes, pupils and the school's systems" },
      tutor: { zh: "工作助手", en: "Assistant" },
      welcome: { zh: "想了解什么？", en: "What would you like to know?" },
      placeholder: { zh: "写下你的问题…", en: "Write your question…" },
      starters: {
        zh: ["我们班这周作业哪里错得最多？", "还有谁没交作业？", "出一道一元一次方程的练习题"],
        en: [
          "What did my class get wrong most this week?",
          "Who has not handed in?",
          "Draft a linear equation exercise",
        ],
      },
    },
  ],
  cards: {
    "tool-result": lazy(() => import("./result-card.tsx")),
    "tool-choices": lazy(() => import("./choices-card.tsx")),
    "tool-confirmation": lazy(() => import("./confirmation-card.tsx")),
  },
  routes: [{ path: "/qq", page: lazy(() => import("./qq-page.tsx")) }],
  navigation: [{ to: "/qq", group: "account", icon: MessageCircle, label: { zh: "绑定 QQ", en: "Link QQ" } }],
};
