const OPENING = "<intent>";
const TAG = /<intent>([^<]{0,40})<\/intent>/gi;
const TAG_REMAINS = /<\/?\s*intent\s*>?/gi;
const LONGEST_TAG = 60;

/** Reads the tag that a draft is asked to open with. Undefined until enough has come to tell. */
export function readIntent(start: string): { intent?: string; rest: string } | undefined {
  const text = start.trimStart();
  const [tag] = text.matchAll(TAG);
  if (tag?.index === 0) return { intent: tag[1]?.trim().toLowerCase(), rest: text.slice(tag[0].length) };
  const mayStillBeTag = OPENING.startsWith(text.slice(0, OPENING.length).toLowerCase()) && text.length < LONGEST_TAG;
  return mayStillBeTag ? undefined : { rest: text };
}

/** A tag is never shown, wherever the model put it. */
export const withoutTags = (sentence: string): string => sentence.replace(TAG, "").replace(TAG_REMAINS, "");
