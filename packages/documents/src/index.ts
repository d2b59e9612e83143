export { type Block, type Contents, type Image, type Omission, UNREAD_EQUATION } from "./block.ts";
export { type DocumentProblem, describeDocumentProblem, describeOmission } from "./problems.ts";
export { type DocumentFile, type Reading, readDocument } from "./read.ts";
export { readMarkdown } from "./text/markdown.ts";
