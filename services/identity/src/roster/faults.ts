type Text = { zh: string; en: string };

/** What can be wrong with one row of a roster, and how to mend it. */
export const faults = {
  noNumber: (): Text => ({ zh: "缺少学号。", en: "The student number (学号) is missing." }),
  noName: (): Text => ({ zh: "缺少姓名。", en: "The name (姓名) is missing." }),
  noClass: (): Text => ({
    zh: "缺少班级。请在“班级”列中填写。",
    en: 'The class is missing. Fill it in under a column headed "Class" (班级).',
  }),
  lostDigits: (value: string): Text => ({
    zh: `学号“${value}”被表格软件改成了科学计数法，后几位已丢失。请把该列设为“文本”后重新填写。`,
    en: `The spreadsheet turned student number "${value}" into scientific notation and lost its last digits. Format the column as text and enter it again.`,
  }),
  badNumber: (value: string): Text => ({
    zh: `学号“${value}”只能含字母、数字和 - _ . /，最多 40 个字符。`,
    en: `Student number "${value}" may hold only letters, digits and - _ . /, up to 40 of them.`,
  }),
  classIsDate: (value: string): Text => ({
    zh: `班级“${value}”被表格软件改成了日期。请把该列设为“文本”后重新填写。`,
    en: `The spreadsheet turned the class into a date, "${value}". Format the column as text and enter it again.`,
  }),
  garbled: (value: string): Text => ({
    zh: `“${value}”含有乱码或单元格错误。请改正后另存为 xlsx。`,
    en: `"${value}" holds a cell error or characters lost to the file's encoding. Correct it and save as xlsx.`,
  }),
  tooLong: (value: string): Text => ({
    zh: `“${value}…”超过 100 个字符或跨了多行。请检查是否有未闭合的引号。`,
    en: `"${value}…" is over 100 characters or runs over several lines. Look for an unclosed quote.`,
  }),
  spills: (): Text => ({
    zh: "这一行的单元格比表头多。含逗号的内容请加上引号，或另存为 xlsx。",
    en: "This row has more cells than the header. Put quotes round text that holds a comma, or save as xlsx.",
  }),
  repeated: (value: string, row: number, sheet?: string): Text => ({
    zh: `学号“${value}”与${sheet ? `“${sheet}”` : ""}第 ${row} 行重复。学号在全校必须唯一。`,
    en: `Student number "${value}" is a duplicate of row ${row}${sheet ? ` of "${sheet}"` : ""}. It must be unique in the school.`,
  }),
  usernameTaken: (value: string): Text => ({
    zh: `学号“${value}”已是另一个账号的用户名。`,
    en: `Student number "${value}" is already another account's username.`,
  }),
  someoneElse: (value: string, name: string): Text => ({
    zh: `学号“${value}”属于另一个班的${name}。学号在全校必须唯一；如果确是同一人，请先在“人员”中修改姓名。`,
    en: `Student number "${value}" belongs to ${name} in another class. It must be unique in the school. If this is the same pupil, rename them under People first.`,
  }),
  renumbered: (value: string, name: string, newNumber: string): Text => ({
    zh: `学号“${value}”属于${name}，而这份名册把${name}改成了“${newNumber}”。账号和对话跟着学号走：请保留原来的学号，或先在“人员”中修改学号。`,
    en: `Student number "${value}" belongs to ${name}, whom this roster gives "${newNumber}". Accounts and conversations follow the number: keep the old numbers, or change them under People first.`,
  }),
  noPupils: (): Text => ({ zh: "表头下面没有学生。", en: "There are no pupils under the header." }),
};

export interface RowFault {
  sheet?: string;
  row: number;
  text: Text;
}
