/** A piece of a document, in reading order. `text` is Markdown, with equations as `$LaTeX$`. */
export type Block = {
  text: string;
  /** The page or slide, from 1, where the file records it. */
  page?: number;
} & (
  | { kind: "heading"; level: number }
  | { kind: "paragraph" | "table" | "code" }
  /** Follows the paragraph that holds it. Its text is the author's description, and is often empty. */
  | { kind: "figure"; image?: Image }
);

export interface Image {
  type: "image/png" | "image/jpeg" | "image/webp";
  bytes: Uint8Array;
}

/** Something in the file that its blocks lack. */
export interface Omission {
  kind: "pages-without-text" | "equation-objects";
  count: number;
}

export interface Contents {
  blocks: Block[];
  omissions: Omission[];
}

export interface ReadOptions {
  /** Gives figures their images. */
  images?: boolean;
  /** Called with the share read so far, from 0 to 1. */
  onProgress?(share: number): void;
}

/** Stands where a MathType or Equation Editor 3 object was. */
export const UNREAD_EQUATION = "⟦?⟧";
