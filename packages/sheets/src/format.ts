/** One sheet, as text. */
export interface Grid {
  name?: string;
  rows: string[][];
}

const startsWith = (bytes: Uint8Array, signature: number[]) => signature.every((byte, at) => bytes[at] === byte);

export const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, [0x50, 0x4b, 0x03, 0x04]);

/** By content, since exporters often give a CSV the name of a workbook. */
export const isWorkbook = (bytes: Uint8Array): boolean => isZip(bytes) || startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0]);
