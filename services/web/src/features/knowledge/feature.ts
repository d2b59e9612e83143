import { BookOpen } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const roles = ["teacher", "admin"] as const;

export const knowledge: Feature = {
  modes: [
    {
      mode: "knowledge",
      icon: BookOpen,
      color: "blue",
      label: { zh: "查资料", en: "Look it up" },
      tagline: { zh: "从学校的资料里找答案，附出处", en: "Answers from your school's material, with sources" },
      welcome: { zh: "想从学校的资料里查什么？", en: "What would you like to look up?" },
      placeholder: { zh: "写下你的问题…", en: "Write your question…" },
    },
  ],
  routes: [
    { path: "/documents", roles, page: lazy(() => import("./documents-page.tsx")) },
    { path: "/documents/:id", roles, page: lazy(() => import("./document-page.tsx")) },
  ],
  navigation: [{ to: "/documents", roles, group: "teaching", icon: BookOpen, label: { zh: "资料库", en: "Library" } }],
  cards: { "knowledge-sources": lazy(() => import("./sources-card.tsx")) },
};
