import { NotebookText } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const staff = ["teacher", "researcher", "safeguarding", "admin"] as const;
const readers = [...staff, "guardian"] as const;

export const reports: Feature = {
  routes: [
    { path: "/reports", roles: readers, page: lazy(() => import("./reports-page.tsx")) },
    { path: "/reports/:id", roles: readers, page: lazy(() => import("./report-page.tsx")) },
    { path: "/reports/pupils/:pupilId", roles: readers, page: lazy(() => import("./concepts-page.tsx")) },
    { path: "/cohort", roles: staff, page: lazy(() => import("./cohort-page.tsx")) },
  ],
  navigation: [
    { to: "/reports", roles: readers, group: "research", icon: NotebookText, label: { zh: "观察报告", en: "Reports" } },
  ],
  home: [{ order: 10, roles: ["researcher"], panel: lazy(() => import("./latest-panel.tsx")) }],
  tabs: [{ to: "/cohort", roles: staff, beside: "/reports", label: { zh: "群体概览", en: "Cohort" } }],
};
