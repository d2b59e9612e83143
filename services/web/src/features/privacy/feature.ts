import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const privacy: Feature = {
  routes: [{ path: "/school/audit", roles: ["admin"], page: lazy(() => import("./audit-page.tsx")) }],
  tabs: [
    { to: "/school/audit", roles: ["admin"], beside: "/school/settings", label: { zh: "审计日志", en: "Audit log" } },
  ],
  home: [{ order: 10, roles: ["guardian"], panel: lazy(() => import("./children.tsx")) }],
};
