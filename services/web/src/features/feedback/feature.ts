import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const feedback: Feature = {
  chat: [{ messageActions: lazy(() => import("./thumbs.tsx")), header: lazy(() => import("./stopwatch.tsx")) }],
};
