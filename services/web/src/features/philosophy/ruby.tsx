import { pinyin } from "pinyin-pro";

export default function Ruby({ text }: { text: string }) {
  return pinyin(text, { type: "all", nonZh: "consecutive" }).map(({ origin, pinyin: reading, isZh }, place) =>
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
