import { LifeBuoy } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const staff = ["safeguarding", "admin"] as const;

export const incidents: Feature = {
  routes: [
    { path: "/incidents", roles: staff, page: lazy(() => import("./incidents-page.tsx")) },
    { path: "/incidents/:id", roles: staff, page: lazy(() => import("./incident-page.tsx")) },
    { path: "/webhooks", roles: ["admin"], page: lazy(() => import("./webhooks-page.tsx")) },
  ],
  navigation: [
    {
      to: "/incidents",
      roles: staff,
      group: "top",
      icon: LifeBuoy,
      label: { zh: "保护事件", en: "Incidents" },
      badge: lazy(() => import("./open-count.tsx")),
    },
  ],
  tabs: [{ to: "/webhooks", roles: ["admin"], beside: "/school/settings", label: { zh: "事件提醒", en: "Alerts" } }],
  home: [
    { roles: staff, order: 0, panel: lazy(() => import("./waiting-panel.tsx")) },
    { roles: ["guardian"], order: 0, panel: lazy(() => import("./guardian-notices.tsx")) },
  ],
};
