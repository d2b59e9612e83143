import { type ErrorCode, type Language, QifaError } from "#contracts";
import { isDuplicateKey } from "#service-kit";

/** The refusals whose words the pages show, because they say what to mend. */
const REFUSALS = {
  usernameTaken: {
    code: "conflict",
    zh: "这个用户名或学号已经有人使用。",
    en: "That username or student number is taken.",
  },
  schoolCodeTaken: { code: "conflict", zh: "这个学校代码已经有学校使用。", en: "That school code is taken." },
  classNameTaken: { code: "conflict", zh: "两个班级不能同名。", en: "Two classes cannot have one name." },
  importOvertaken: {
    code: "conflict",
    zh: "有人同时在导入或修改名册，这次什么都没有导入。请稍后再试。",
    en: "Someone else is importing or changing the roster, so nothing was imported. Try again shortly.",
  },
  classNotEmpty: {
    code: "conflict",
    zh: "请先把这个班的学生转到别的班。",
    en: "Move this class's pupils to another class first.",
  },
  alreadyPromoted: {
    code: "conflict",
    zh: "有班级已经改名或升过年级，请刷新后重新核对。",
    en: "A class has been renamed or promoted already. Reload, and check the names again.",
  },
  ownAccount: {
    code: "conflict",
    zh: "不能停用或删除自己，也不能取消自己的管理员身份。请另一位管理员操作。",
    en: "Only another admin can disable you, erase you or take away your admin role.",
  },
  pupilsOnlyRole: {
    code: "invalid_input",
    zh: "学生不能兼有其他身份，其他人也不能改为学生。",
    en: "A pupil has no other role, and nobody else can become one.",
  },
  wrongPassword: { code: "invalid_input", zh: "现在的密码不对。", en: "The current password is wrong." },
} satisfies Record<string, { code: ErrorCode } & Record<Language, string>>;

type Reason = keyof typeof REFUSALS;

export const refusal = (reason: Reason, { language }: { language: Language }): QifaError =>
  new QifaError(REFUSALS[reason].code, REFUSALS[reason][language]);

/** Turns a unique index's error into a refusal. */
export const ifDuplicate =
  (...args: Parameters<typeof refusal>) =>
  (error: unknown): never => {
    throw isDuplicateKey(error) ? refusal(...args) : error;
  };
