import { Code } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

export const code: Feature = {
  modes: [
    {
      mode: "code",
      roles: ["pupil", "teacher", "admin"],
      icon: Code,
      color: "blue",
      label: { zh: "编程", en: "Programming" },
      tagline: { zh: "运行你的程序，自己找到那一行", en: "Run your program, and find the faulty line yourself" },
      welcome: { zh: "想写什么，或者哪里跑不通？", en: "What are you writing, or what won't work?" },
      starters: {
        zh: ["我想写一个判断质数的程序", "什么是递归？"],
        en: ["I want to write a primality test", "What is recursion?"],
      },
    },
  ],
  chat: [
    { modes: ["code"], sidePanel: { label: { zh: "代码", en: "Code" }, panel: lazy(() => import("./workbench.tsx")) } },
  ],
  cards: { "code-run": lazy(() => import("./run-card.tsx")) },
};
