import { localeOf, useLanguage } from "../language/language.ts";

/** A moment in the reader's language and zone: the time alone if it is today, and the year only if it is another. */
export function Time({ value }: { value: string | number | Date }) {
  const [date, now] = [new Date(value), new Date()];
  const text = date.toLocaleString(localeOf(useLanguage()), {
    hour: "numeric",
    minute: "2-digit",
    ...(date.toDateString() !== now.toDateString() && { month: "short", day: "numeric" }),
    ...(date.getFullYear() !== now.getFullYear() && { year: "numeric" }),
  });
  return <time dateTime={date.toISOString()}>{text}</time>;
}
