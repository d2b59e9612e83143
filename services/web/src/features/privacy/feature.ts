import { ScrollText } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const privacy: Feature = {
  routes: [{ path: "/school/audit", roles: ["admin"], page: lazy(() => import("./audit-page.tsx")) }],
  navigation: [
    {
      to: "/school/audit",
      roles: ["admin"],
      group: "school",
      icon: ScrollText,
      label: { zh: "审计日志", en: "Audit log" },
    },
  ],
  home: [{ order: 10, roles: ["guardian"], panel: lazy(() => import("./children.tsx")) }],
};
