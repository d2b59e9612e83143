import { Library } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const roles = ["teacher", "admin"] as const;

export const exercises: Feature = {
  routes: [
    { path: "/exercises", roles, page: lazy(() => import("./exercises-page.tsx")) },
    { path: "/exercises/new", roles, page: lazy(() => import("./worksheet-page.tsx")) },
  ],
  navigation: [{ to: "/exercises", roles, group: "teaching", icon: Library, label: { zh: "题库", en: "Exercises" } }],
};
