import { defineMessages } from "../../language/language.ts";

export const messages = defineMessages({
  zh: { formula: "写公式", insert: "插入" },
  en: { formula: "Write a formula", insert: "Insert" },
});
