import { type ErrorCode, QifaError } from "#contracts";
import type { Language, Localised } from "../language/language.ts";

const summaries: Record<ErrorCode, Localised> = {
  invalid_input: { zh: "填写的内容有问题", en: "Something entered is not right" },
  unauthenticated: { zh: "请重新登录", en: "Please sign in again" },
  forbidden: { zh: "你的账号不能这样做", en: "Your account may not do this" },
  consent_required: {
    zh: "需要家长同意后才能使用，请告诉老师",
    en: "A guardian has to agree first. Please tell your teacher",
  },
  lesson_closed: { zh: "现在不是使用时间，下次再来吧", en: "The lesson is closed for now. See you next time" },
  not_found: { zh: "没有找到，它可能已被删除", en: "This was not found. It may have been removed" },
  conflict: { zh: "这和已有的内容冲突", en: "This clashes with what is already there" },
  too_large: { zh: "内容太大了", en: "This is too large" },
  unreadable_file: { zh: "这个文件读不出来", en: "This file cannot be read" },
  rate_limited: { zh: "太快啦，歇一会儿再试", en: "That was quick. Wait a moment, then try again" },
  unavailable: { zh: "暂时连不上服务器", en: "The server cannot be reached just now" },
  timeout: { zh: "等了太久，请再试一次", en: "That took too long. Please try again" },
  internal: { zh: "我们这边出了点问题", en: "Something went wrong on our side" },
};

/** For these, only the server's own words say what to mend. */
const detailed: ErrorCode[] = ["invalid_input", "conflict", "too_large", "unreadable_file"];

export function describeError(error: Error, language: Language): { summary: string; detail?: string } {
  const code = error instanceof QifaError ? error.code : "internal";
  return { summary: summaries[code][language], detail: detailed.includes(code) ? error.message : undefined };
}
