import { readingsOf } from "./readings.ts";

export default function Ruby({ text }: { text: string }) {
  return readingsOf(text).map(({ origin, pinyin: reading, isZh }, place) =>
    isZh ? (
      <ruby key={place}>
        {origin}
        <rt aria-hidden>{reading}</rt>
      </ruby>
    ) : (
      origin
    ),
  );
}
