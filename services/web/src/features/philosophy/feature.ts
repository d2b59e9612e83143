import { Lightbulb } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const adults = ["teacher", "guardian", "admin"] as const;

export const philosophy: Feature = {
  modes: [
    {
      mode: "philosophy",
      roles: ["pupil", "teacher", "admin"],
      icon: Lightbulb,
      color: "amber",
      label: { zh: "和小哲聊", en: "Philosophy" },
      tagline: { zh: "公平、朋友、梦……一起想大问题", en: "Fairness, friends, dreams: wonder about big questions" },
      tutor: { zh: "小哲", en: "Xiaozhe" },
      welcome: { zh: "我是 AI 小哲，聊点什么？", en: "I'm Xiaozhe, an AI. What shall we wonder about?" },
    },
  ],
  chat: [
    {
      modes: ["philosophy"],
      header: lazy(() => import("./chat-tools.tsx")),
      opening: lazy(() => import("./suggestions.tsx")),
      replyText: lazy(() => import("./bubble.tsx")),
      aboveComposer: lazy(() => import("./taps.tsx")),
      composerTool: lazy(() => import("./mood-button.tsx")),
      messageActions: lazy(() => import("./read-aloud.tsx")),
    },
  ],
  routes: [{ path: "/themes", roles: adults, page: lazy(() => import("./themes-page.tsx")) }],
  tabs: [
    {
      to: "/themes",
      roles: ["teacher", "admin"],
      beside: "/exercises",
      label: { zh: "哲学话题", en: "Philosophy themes" },
    },
  ],
  home: [
    { order: 20, roles: ["teacher", "admin"], panel: lazy(() => import("./class-periods.tsx")) },
    { order: 5, roles: ["guardian"], panel: lazy(() => import("./child-periods.tsx")) },
  ],
};
