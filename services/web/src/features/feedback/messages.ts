import { defineMessages } from "../../language/language.ts";

export const messages = defineMessages({
  zh: {
    up: "有帮助",
    down: "没帮助",
    why: "哪里不好？可以不填",
    reasons: ["看不懂", "说得不对", "没回答我的问题"],
    send: "告诉我们",
    thanks: "谢谢你告诉我们。",
  },
  en: {
    up: "This helped",
    down: "This did not help",
    why: "What was wrong? You can skip this",
    reasons: ["I don't understand it", "It is wrong", "It missed my question"],
    send: "Tell us",
    thanks: "Thank you for telling us.",
  },
});
