import { FilePenLine } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const roles = ["admin"] as const;

export const prompts: Feature = {
  routes: [
    { path: "/prompts", roles, page: lazy(() => import("./prompts-page.tsx")) },
    { path: "/prompts/:language/:mode/:part", roles, page: lazy(() => import("./prompt-page.tsx")) },
  ],
  navigation: [{ to: "/prompts", roles, group: "tutor", icon: FilePenLine, label: { zh: "提示词", en: "Prompts" } }],
};
