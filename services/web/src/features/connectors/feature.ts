import { Plug } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const roles = ["admin"] as const;

export const connectors: Feature = {
  routes: [
    { path: "/tools", roles, page: lazy(() => import("./tools-page.tsx")) },
    { path: "/tool-calls", roles, page: lazy(() => import("./calls-page.tsx")) },
  ],
  navigation: [{ to: "/tools", roles, group: "tutor", icon: Plug, label: { zh: "助手工具", en: "Assistant's tools" } }],
  tabs: [{ to: "/tool-calls", roles, beside: "/tools", label: { zh: "调用记录", en: "Tool calls" } }],
};
