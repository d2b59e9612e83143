import { MessageSquareWarning } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const roles = ["admin"] as const;

export const quality: Feature = {
  routes: [
    { path: "/quality", roles, page: lazy(() => import("./queue-page.tsx")) },
    { path: "/quality/:id", roles, page: lazy(() => import("./item-page.tsx")) },
    { path: "/cases", roles, page: lazy(() => import("./cases-page.tsx")) },
  ],
  navigation: [
    {
      to: "/quality",
      roles,
      group: "tutor",
      icon: MessageSquareWarning,
      label: { zh: "待改进的回答", en: "Bad answers" },
    },
  ],
  tabs: [{ to: "/cases", roles, beside: "/quality", label: { zh: "测试用例", en: "Test cases" } }],
  home: [{ order: 18, roles, panel: lazy(() => import("./queue-panel.tsx")) }],
  chat: [{ roles: ["teacher", "admin", "safeguarding"], messageActions: lazy(() => import("./timeline-action.tsx")) }],
};
