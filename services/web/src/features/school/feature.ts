import { School } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const school: Feature = {
  routes: [
    { path: "/school/settings", roles: ["admin"], page: lazy(() => import("./settings-page.tsx")) },
    { path: "/operator", frame: "public", page: lazy(() => import("./operator-page.tsx")) },
  ],
  navigation: [
    {
      to: "/school/settings",
      roles: ["admin"],
      group: "school",
      icon: School,
      label: { zh: "学校设置", en: "School settings" },
    },
  ],
  home: [{ order: 15, roles: ["admin"], panel: lazy(() => import("./set-up.tsx")) }],
};
