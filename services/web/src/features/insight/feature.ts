import { Activity } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const roles = ["teacher", "admin"] as const;

export const insight: Feature = {
  routes: [
    { path: "/insight", roles, page: lazy(() => import("./class-page.tsx")) },
    { path: "/pupils/:id", roles: ["pupil", "guardian", ...roles], page: lazy(() => import("./pupil-page.tsx")) },
    { path: "/notebook", roles: ["pupil"], page: lazy(() => import("./notebook-page.tsx")) },
  ],
  navigation: [
    { to: "/insight", roles, group: "teaching", icon: Activity, label: { zh: "学情", en: "Class insight" } },
  ],
  home: [
    { order: 35, roles: ["pupil"], panel: lazy(() => import("./own-panel.tsx")) },
    { order: 5, roles: ["teacher"], panel: lazy(() => import("./stuck-panel.tsx")) },
    { order: 3, roles: ["guardian"], panel: lazy(() => import("./children-panel.tsx")) },
  ],
};
