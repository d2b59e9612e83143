import { Shapes } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const staff = ["admin", "teacher"] as const;

export const classes: Feature = {
  routes: [
    { path: "/school/classes", roles: staff, page: lazy(() => import("./classes-page.tsx")) },
    { path: "/school/classes/:id", roles: staff, page: lazy(() => import("./class-page.tsx")) },
    { path: "/school/roster", roles: ["admin"], page: lazy(() => import("./roster-page.tsx")) },
    { path: "/school/promotion", roles: ["admin"], page: lazy(() => import("./promotion-page.tsx")) },
  ],
  navigation: [
    { to: "/school/classes", roles: staff, group: "school", icon: Shapes, label: { zh: "班级", en: "Classes" } },
  ],
};
