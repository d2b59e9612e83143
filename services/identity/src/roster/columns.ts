import type { Columns } from "#sheets";

export type RosterColumn = "studentNumber" | "name" | "className" | "grade" | "age" | "birthDate";

/** 序号 and "No." are left out on purpose: they number the rows, and change with every sort. */
export const ROSTER_COLUMNS: Columns<RosterColumn> = {
  studentNumber: {
    heading: { zh: "学号", en: "Student number" },
    synonyms: [
      ...["学生学号", "校内学号", "学生编号", "學號", "学籍号", "全国学籍号", "学籍号码", "学籍辅号"],
      ...["Student ID", "Student no", "Pupil number", "Pupil ID", "Admission number", "Roll number"],
      ...["考号", "编号", "ID", "Number"],
    ],
    required: true,
  },
  name: {
    heading: { zh: "姓名", en: "Name" },
    synonyms: ["学生姓名", "名字", "学生", "Student name", "Pupil name", "Full name", "Student", "Pupil"],
    required: true,
  },
  className: {
    heading: { zh: "班级", en: "Class" },
    synonyms: ["班级名称", "所在班级", "行政班", "行政班级", "班級", "班别", "班", "Class name", "Homeroom", "Form"],
  },
  grade: { heading: { zh: "年级", en: "Grade" }, synonyms: ["所在年级", "年级名称", "Year", "Year group"] },
  age: { heading: { zh: "年龄", en: "Age" } },
  birthDate: {
    heading: { zh: "出生日期", en: "Date of birth" },
    synonyms: ["出生年月", "出生年月日", "生日", "Birth date", "Birthday", "DOB"],
  },
};
