import { addDocument } from "#contracts/knowledge";
import type { Sample } from "./school.ts";

const HANDBOOK = `# 图书馆
图书馆周一至周五 8:00 至 17:30 开放。学生凭校园卡借书，每次最多三本，借期两周，可以续借一次。

# 请假
生病不能到校时，请家长在当天 8:00 前告诉班主任。病假超过三天，返校时要带医院证明。

# 作息时间
| 项目 | 时间 |
| --- | --- |
| 到校 | 7:50 |
| 午餐 | 11:40 |
| 放学 | 16:30 |

# Library
The library is open from 8:00 to 17:30, Monday to Friday. You can borrow three books at a time, for two weeks.`;

const NOTES = `# 配方法
把二次三项式写成“完全平方加常数”的形式，叫作配方。做法是加上一次项系数一半的平方，再把它减去：
$x^2+px=\\left(x+\\frac{p}{2}\\right)^2-\\left(\\frac{p}{2}\\right)^2$。

# 移项
把方程一边的某一项变号后移到另一边，叫作移项。它的依据是：等式两边同时加上或减去同一个数，等式仍然成立。`;

/** A handbook for the whole school, and one class's notes, which its maths tutor draws on. */
export const knowledge: Sample = async (school) => {
  const add = async (document: { title: string; text: string; classId?: string }) =>
    (await school.as("teacher")).call(addDocument, document);
  await school.once("handbook", () => add({ title: "学生手册（示例）", text: HANDBOOK }));
  await school.once("algebra-notes", () =>
    add({ title: "代数讲义（示例）", text: NOTES, classId: school.idOf("senior-class") }),
  );
};
