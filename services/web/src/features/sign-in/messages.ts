import { defineMessages } from "../../language/language.ts";

export const messages = defineMessages({
  zh: {
    motto: "不愤不启，不悱不发",
    gloss: "不给答案，陪你自己想明白。",
    title: "登录",
    school: "学校代码",
    username: "用户名",
    password: "密码",
    showPassword: "显示密码",
    mismatch: "学校代码、用户名或密码不对，可以问问老师。",
    entering: "正在进入",
    linkSpent: "这个链接已经用过或过期了。",
    usePassword: "用密码登录",
  },
  en: {
    motto: "The answer is yours to find",
    gloss: "A tutor that asks good questions until you get there.",
    title: "Sign in",
    school: "School code",
    username: "Username",
    password: "Password",
    showPassword: "Show the password",
    mismatch: "The school code, username or password is wrong. Your teacher can help.",
    entering: "Coming in",
    linkSpent: "This link has been used or has expired.",
    usePassword: "Sign in with a password",
  },
});
