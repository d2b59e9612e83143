import { Users } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const people: Feature = {
  routes: [
    { path: "/school/people", roles: ["admin"], page: lazy(() => import("./people-page.tsx")) },
    { path: "/school/people/:id", roles: ["admin", "teacher"], page: lazy(() => import("./person-page.tsx")) },
    {
      path: "/school/people/:id/conversations",
      roles: ["admin", "safeguarding", "teacher", "guardian"],
      page: lazy(() => import("./conversations-page.tsx")),
    },
  ],
  navigation: [
    { to: "/school/people", roles: ["admin"], group: "school", icon: Users, label: { zh: "人员", en: "People" } },
  ],
};
