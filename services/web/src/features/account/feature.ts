import { KeyRound, LockKeyhole } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../shell/feature.ts";

const keyHolders = ["admin", "researcher"] as const;

export const account: Feature = {
  routes: [
    { path: "/password", frame: "bare", page: lazy(() => import("./password-page.tsx")) },
    { path: "/keys", roles: keyHolders, page: lazy(() => import("./keys-page.tsx")) },
  ],
  navigation: [
    { to: "/password", group: "account", icon: LockKeyhole, label: { zh: "修改密码", en: "Change password" } },
    { to: "/keys", roles: keyHolders, group: "account", icon: KeyRound, label: { zh: "API 密钥", en: "API keys" } },
  ],
};
