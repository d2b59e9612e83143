import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const home: Feature = {
  routes: [{ path: "/", page: lazy(() => import("./home-page.tsx")) }],
  home: [
    { order: 30, panel: lazy(() => import("./modes.tsx")) },
    { order: 50, roles: ["pupil"], panel: lazy(() => import("./exercises.tsx")) },
    { order: 70, panel: lazy(() => import("./conversations.tsx")) },
  ],
};
