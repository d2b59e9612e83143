import type { Omission } from "./block.ts";

export const MAX_DOCUMENT_BYTES = 100 * 1024 * 1024;
export const MAX_DOCUMENT_CHARACTERS = 10_000_000;

type Wording = Record<"zh" | "en", string>;

const PROBLEMS = {
  "too-many-bytes": {
    zh: "文件超过 100 MB，请拆分后再上传。",
    en: "The file is over 100 MB. Split it and upload each part.",
  },
  "too-much-text": {
    zh: "文件超过一千万字，请拆分后再上传。",
    en: "The file has over 10 million characters. Split it and upload each part.",
  },
  "too-complex": {
    zh: "文件解压后过大或结构过于复杂，请拆分后再上传。",
    en: "The file is too large or too complex once unpacked. Split it and upload each part.",
  },
  empty: { zh: "文件里没有任何文字。", en: "The file is empty: it has no text." },
  scanned: {
    zh: "这是扫描件或图片，没有文字层。请先用 WPS 或 Acrobat 做文字识别（OCR），再上传。",
    en: "The file is scanned: it holds pictures and no text layer. Run text recognition (OCR) on it in WPS or Acrobat, then upload it.",
  },
  garbled: {
    zh: "这个 PDF 的字体没有文字编码，读出来是乱码。请上传原始的 Word 文件，或先做文字识别（OCR）。",
    en: "The fonts of this PDF do not say which characters they draw. Upload the original Word file, or run text recognition (OCR) on it.",
  },
  encrypted: {
    zh: "文件已加密，需要密码才能打开。请去掉密码后再上传。",
    en: "The file is encrypted. Save it without a password, then upload it.",
  },
  damaged: {
    zh: "文件已损坏或不完整。请重新打开、另存后再上传。",
    en: "The file is damaged or incomplete. Open it, save it again, then upload it.",
  },
  interrupted: { zh: "导入被中断了，请重新上传。", en: "The import was interrupted. Upload the file again." },
  "old-format": {
    zh: "这是旧版格式（doc、ppt、wps 或 rtf）。请另存为 docx 或 pptx 后再上传。",
    en: "The file is in an old format (doc, ppt, wps or rtf). Save it as docx or pptx, then upload it.",
  },
  unsupported: {
    zh: "不支持这种文件。可以上传 PDF、Word（docx）、PowerPoint（pptx）、Markdown、HTML 或纯文本。",
    en: "This kind of file is not supported. Upload PDF, Word (docx), PowerPoint (pptx), Markdown, HTML or text.",
  },
} satisfies Record<string, Wording>;

/** Why a whole file could not be read. */
export type DocumentProblem = keyof typeof PROBLEMS;

export const describeDocumentProblem = (problem: DocumentProblem): Wording => PROBLEMS[problem];

export function describeOmission({ kind, count }: Omission): Wording {
  return kind === "pages-without-text"
    ? {
        zh: `有 ${count} 页没有文字（空白页或扫描页），未能读取。`,
        en: `Pages with no text, blank or scanned, were left out: ${count}.`,
      }
    : {
        zh: `有 ${count} 个公式是 MathType 或旧版公式对象，未能读取。请在 Word 里把它们转换为 Office 公式后重新上传。`,
        en: `MathType or old-style equations could not be read: ${count}. Convert them to Office equations in Word and upload again.`,
      };
}

/** Ends a reading from any depth. */
export class Unreadable extends Error {
  readonly problem: DocumentProblem;

  constructor(problem: DocumentProblem) {
    super(problem);
    this.problem = problem;
  }
}
