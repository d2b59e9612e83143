// The header of a GGUF file (version 3), which is all that stands between a list of tensors and llama.cpp.

const TYPE = { byte: 0, uint: 4, int: 5, float: 6, flag: 7, text: 8, list: 9 };
const ALIGNMENT = 32;
const FLOAT_32_TENSOR = 0;

interface Tensor {
  name: string;
  shape: number[];
  bytes: number;
}

const uint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const string = (value: string) => Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
const typed = (type: number, body: Uint8Array) => Buffer.concat([uint32(type), body]);
const list = (type: number, length: number, items: Uint8Array) =>
  typed(TYPE.list, Buffer.concat([uint32(type), uint64(length), items]));

/** Encoders for the values of the header's fields. */
export const value = {
  uint: (number: number) => typed(TYPE.uint, uint32(number)),
  float: (number: number) => typed(TYPE.float, Buffer.from(Float32Array.of(number).buffer)),
  flag: (isSet: boolean) => typed(TYPE.flag, Uint8Array.of(Number(isSet))),
  text: (text: string) => typed(TYPE.text, string(text)),
  bytes: (bytes: Uint8Array) => list(TYPE.byte, bytes.length, bytes),
  ints: (numbers: number[]) => list(TYPE.int, numbers.length, Buffer.from(Int32Array.from(numbers).buffer)),
  floats: (numbers: number[]) => list(TYPE.float, numbers.length, Buffer.from(Float32Array.from(numbers).buffer)),
  texts: (texts: string[]) => list(TYPE.text, texts.length, Buffer.concat(texts.map(string))),
};

/** The tensors' bytes follow it, in order. Each must be 32-bit floats, and a multiple of 32 bytes long. */
export function ggufHeader(fields: Record<string, Buffer>, tensors: Tensor[]): Buffer {
  let offset = 0;
  const places = tensors.flatMap(({ name, shape, bytes }) => {
    const dimensions = shape.toReversed().map(uint64);
    const place = [string(name), uint32(shape.length), ...dimensions, uint32(FLOAT_32_TENSOR), uint64(offset)];
    offset += bytes;
    return place;
  });
  const entries = Object.entries(fields);
  const header = Buffer.concat([
    ...[Buffer.from("GGUF"), uint32(3), uint64(tensors.length), uint64(entries.length)],
    ...entries.flatMap(([name, encoded]) => [string(name), encoded]),
    ...places,
  ]);
  return Buffer.concat([header], Math.ceil(header.length / ALIGNMENT) * ALIGNMENT);
}
