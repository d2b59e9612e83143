import jschardet from "jschardet";

/** Text as Chinese editions of Excel, WPS and Notepad save it: UTF-8, GBK or UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = jschardet.detect(bytes, { detectEncodings: ["UTF-8", "GB18030", "UTF-16"] });
  return new TextDecoder(encoding ?? "utf-8").decode(bytes);
}
