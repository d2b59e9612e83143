import jschardet from "jschardet";

/** What Chinese editions of Excel, WPS and Notepad save. A list of names is too short to tell more encodings apart. */
export const CHINESE_ENCODINGS = ["UTF-8", "GB18030", "UTF-16"];

export function decodeText(bytes: Uint8Array, detectEncodings = CHINESE_ENCODINGS): string {
  const { encoding } = jschardet.detect(bytes, { detectEncodings });
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no dashes or curly quotes.
  return new TextDecoder(encoding ?? "utf-8").decode(bytes, { stream: true });
}
