import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const chat: Feature = {
  routes: [{ path: "/chat/:id", frame: "full", page: lazy(() => import("./chat-page.tsx")) }],
};
