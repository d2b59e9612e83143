import { Radical } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const maths: Feature = {
  modes: [
    {
      mode: "maths",
      roles: ["pupil", "teacher", "admin"],
      icon: Radical,
      color: "pine",
      label: { zh: "数学", en: "Maths" },
      tagline: { zh: "带一道题来，一步步想明白", en: "Bring a problem and work it out, step by step" },
      welcome: { zh: "哪道题难住你了？", en: "Which problem has you stuck?" },
      starters: {
        zh: ["计算 1/2 + 1/3", "解方程 3x + 5 = 20", "求函数 f(x)=x²-4x+3 的最小值"],
        en: ["Work out 1/2 + 1/3", "Solve 3x + 5 = 20", "Find the minimum of f(x)=x²-4x+3"],
      },
    },
  ],
  chat: [
    {
      modes: ["maths"],
      composerTool: lazy(() => import("./formula-button.tsx")),
      opening: lazy(() => import("./figure.tsx")),
    },
  ],
  cards: { "maths-reading": lazy(() => import("./reading-card.tsx")) },
};
