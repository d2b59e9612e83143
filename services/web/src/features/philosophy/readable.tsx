import { lazy, Suspense } from "react";
import { useAid } from "./aids.ts";

// Its dictionary is large, and most children never switch it on.
const Ruby = lazy(() => import("./ruby.tsx"));

/** Plain text, with pinyin over it for a child who wants that. */
export function Readable({ children: text }: { children: string }) {
  const [hasPinyin] = useAid("pinyin");
  return (
    <span>
      {hasPinyin ? (
        <Suspense fallback={text}>
          <Ruby text={text} />
        </Suspense>
      ) : (
        text
      )}
    </span>
  );
}
