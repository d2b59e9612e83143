/** An age means nothing without the day on which it was true. */
export interface DatedAge {
  years: number;
  on: Date;
}

const AGE_OF_CONSENT = 14;

/** The least that the person can be by now: someone who was 13 a year ago is certainly 14. */
export function ageAt({ years, on }: DatedAge, now: Date): number {
  const anniversary = new Date(on);
  anniversary.setUTCFullYear(now.getUTCFullYear());
  return years + Math.max(0, now.getUTCFullYear() - on.getUTCFullYear() - (anniversary > now ? 1 : 0));
}

/** A pupil of unknown age counts as a child, and a recorded refusal stands at any age. */
export function mayUseTutor(age: number | undefined, consent: boolean | undefined): boolean {
  return consent ?? (age !== undefined && age >= AGE_OF_CONSENT);
}
