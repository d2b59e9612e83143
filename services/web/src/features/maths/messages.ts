import { defineMessages } from "../../language/language.ts";

export const messages = defineMessages({
  zh: { formula: "写公式", insert: "插入", readAs: "我读到的是", lookAgain: "再看看这一行", figure: "题目的图" },
  en: {
    formula: "Write a formula",
    insert: "Insert",
    readAs: "I read this as",
    lookAgain: "Look again",
    figure: "The problem's figure",
  },
});
