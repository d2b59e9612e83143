import { defineMessages } from "../../language/language.ts";

export const messages = defineMessages({
  zh: {
    privacy: "同意与数据",
    purposes: {
      tutor: {
        label: "同意使用启发辅导",
        description: "孩子与 AI 的对话保存在学校的服务器上，任课教师、保护专员和学校管理员可以查看，每次查看都有记录。",
      },
      research: { label: "同意用于教育研究", description: "研究者可以得到去掉姓名的学习记录。不同意也不影响使用。" },
    },
    withdraw: "撤回同意",
    withdrawWarning: "孩子将立即不能使用辅导，其全部数据会在 15 天后删除。在此之前重新同意，即可取消删除。",
    guardianRefused: "家长已亲自拒绝，只有家长本人可以更改。",
    eraseAt: "全部数据将自动删除于",
    export: "下载全部数据",
    erase: "彻底删除",
    eraseWarning: (name: string) =>
      `${name}的账号、对话和所有学习记录将被永久删除，无法恢复。只有依法须保留的儿童保护记录除外。`,
    typeName: (name: string) => `请输入“${name}”以确认`,
    noChildren: "你的账号还没有关联孩子，请联系学校。",

    audit: "审计日志",
    auditHelp: "谁在什么时候查看了学生的内容，或更改了学校的设置。日志保存三年，不能修改。",
    acts: "操作记录",
    erasures: "删除记录",
    noActs: "没有符合条件的记录。",
    noErasures: "还没有删除过任何人。",
    anyAction: "全部操作",
    anyone: "显示所有人",
    when: "时间",
    who: "操作人",
    what: "操作",
    whom: "涉及",
    actors: { operator: "平台运维", service: "系统" } as Record<string, string>,
    erased: "已删除的用户",
    done: "已删除",
    pending: "删除中",
    waitingFor: (services: string[]) => `正在等待 ${services.join("、")} 恢复，之后会自动完成。`,
    kinds: {
      accounts: "账号",
      signIns: "登录凭证",
      auditMentions: "日志中的提及",
      conversations: "对话",
      turns: "消息",
      held: "依法保留的保护记录",
    } as Record<string, string>,
    otherRecords: "其他记录",
  },
  en: {
    privacy: "Consent and data",
    purposes: {
      tutor: {
        label: "Consent to use the tutor",
        description:
          "Conversations with the AI stay on the school's server. The child's teachers, safeguarding staff and the school's admins may read them, and each reading is logged.",
      },
      research: {
        label: "Consent to educational research",
        description: "Researchers get learning records without the child's name. Saying no changes nothing else.",
      },
    },
    withdraw: "Withdraw consent",
    withdrawWarning:
      "The child loses the tutor at once, and all their data is erased in 15 days. Giving consent again before then cancels that.",
    guardianRefused: "The guardian has refused in person, and only they can change that.",
    eraseAt: "All data will be erased on",
    export: "Download all data",
    erase: "Erase for good",
    eraseWarning: (name) =>
      `The account, conversations and every record of ${name} will be erased, and cannot be brought back. Only safeguarding records that the law requires are kept.`,
    typeName: (name) => `Type "${name}" to confirm`,
    noChildren: "No child is linked to your account. Please ask the school.",

    audit: "Audit log",
    auditHelp:
      "Who read pupils' words or changed the school, and when. Entries are kept for three years and cannot be edited.",
    acts: "Acts",
    erasures: "Erasures",
    noActs: "No entry matches.",
    noErasures: "Nobody has been erased.",
    anyAction: "Every act",
    anyone: "Show everyone",
    when: "When",
    who: "Who",
    what: "Did",
    whom: "About",
    actors: { operator: "The operator", service: "Qifa" },
    erased: "An erased user",
    done: "Erased",
    pending: "Being erased",
    waitingFor: (services) => `Waiting for ${services.join(", ")} to come back. It then finishes by itself.`,
    kinds: {
      accounts: "Accounts",
      signIns: "Sign-ins and cards",
      auditMentions: "Mentions in the audit log",
      conversations: "Conversations",
      turns: "Messages",
      held: "Safeguarding records kept",
    },
    otherRecords: "Other records",
  },
});
