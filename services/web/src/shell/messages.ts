import { defineMessages } from "../language/language.ts";

export const messages = defineMessages({
  zh: {
    name: "启发",
    home: "首页",
    navigation: "导航",
    skip: "跳到正文",
    signOut: "退出登录",
    groups: { teaching: "教学", care: "关怀", research: "研究", school: "学校", system: "系统" },
    missing: "这里没有页面",
    missingHint: "地址可能有误，或者你的账号不能查看它。",
    crashed: "这一页没能打开",
    crashedHint: "可能是网络断了，或系统刚刚更新。已保存的内容都还在。",
    reload: "重新加载",
    backHome: "回到首页",
  },
  en: {
    name: "Qifa",
    home: "Home",
    navigation: "Navigation",
    skip: "Skip to the content",
    signOut: "Sign out",
    groups: { teaching: "Teaching", care: "Care", research: "Research", school: "School", system: "System" },
    missing: "There is no page here",
    missingHint: "The address may be wrong, or your account may not open it.",
    crashed: "This page did not open",
    crashedHint: "The network may be down, or Qifa was just updated. Everything saved is still there.",
    reload: "Reload",
    backHome: "Back home",
  },
});
