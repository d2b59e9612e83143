import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const signIn: Feature = {
  routes: [
    { path: "/sign-in", frame: "public", page: lazy(() => import("./sign-in-page.tsx")) },
    { path: "/enter", frame: "public", page: lazy(() => import("./enter-page.tsx")) },
  ],
};
