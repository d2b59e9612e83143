import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const profile: Feature = {
  routes: [
    {
      path: "/pupils/:id/profile",
      roles: ["guardian", "teacher", "admin", "safeguarding"],
      page: lazy(() => import("./profile-page.tsx")),
    },
  ],
};
