import { ClipboardCheck } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const roles = ["teacher", "admin"] as const;

export const assignments: Feature = {
  routes: [
    { path: "/assignments", roles, page: lazy(() => import("./assignments-page.tsx")) },
    { path: "/assignments/:id", roles, page: lazy(() => import("./assignment-page.tsx")) },
    { path: "/assignments/:id/review", roles, frame: "bare", page: lazy(() => import("./review-page.tsx")) },
    { path: "/homework/:id", roles: ["pupil", "guardian", ...roles], page: lazy(() => import("./homework-page.tsx")) },
  ],
  navigation: [
    { to: "/assignments", roles, group: "teaching", icon: ClipboardCheck, label: { zh: "作业", en: "Assignments" } },
  ],
  home: [
    { order: 10, roles: ["pupil"], panel: lazy(() => import("./due-panel.tsx")) },
    { order: 20, roles: ["teacher"], panel: lazy(() => import("./marking-panel.tsx")) },
  ],
  chat: [{ modes: ["maths", "code"], roles: ["pupil"], header: lazy(() => import("./lesson-actions.tsx")) }],
};
