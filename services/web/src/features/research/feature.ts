import { FlaskConical, Tags } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const concerned = ["researcher", "admin"] as const;

export const research: Feature = {
  routes: [
    { path: "/coding", roles: ["researcher"], page: lazy(() => import("./coding-page.tsx")) },
    { path: "/studies", roles: concerned, page: lazy(() => import("./studies-page.tsx")) },
  ],
  navigation: [
    { to: "/coding", roles: ["researcher"], group: "research", icon: Tags, label: { zh: "独立编码", en: "Coding" } },
    {
      to: "/studies",
      roles: concerned,
      group: "research",
      icon: FlaskConical,
      label: { zh: "研究项目", en: "Studies" },
    },
  ],
};
