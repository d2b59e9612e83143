import type { Person, School } from "#eval/stack/school";
import type { useStack } from "#testing";

/**
 * The people of a school. `teacher` teaches `pupil`, whose guardian is `guardian`. The `other…` three belong together
 * in another class, and `safeguarding` has been named.
 */
export const MEMBERS = [
  "pupil",
  "otherPupil",
  "guardian",
  "otherGuardian",
  "teacher",
  "otherTeacher",
  "researcher",
  "safeguarding",
  "admin",
] as const;
export const EVERYONE = [...MEMBERS, "operator", "anonymous"] as const;
export const TEACHERS = ["teacher", "otherTeacher"] as const;

export type World = Record<(typeof MEMBERS)[number], Person> & {
  stack: Awaited<ReturnType<typeof useStack>>;
  /** A server on loopback that answers 200, and that webhooks may call. */
  receiverUrl: string;
  school: School;
  classId: string;
  /** Another pupil of `teacher` and child of `guardian`, for a route that uses one up. */
  newPupil(): Promise<Person>;
};

export interface Row {
  /** Who gets a 2xx. Everyone else must get 401, 403 or 404. Write it from the requirement, not from the contract. */
  allowed: readonly (typeof EVERYONE)[number][];
  /** A valid input, made afresh for each caller who is allowed. */
  input?: (world: World) => unknown;
  /**
   * What another school's people get. If the input holds an id, it is 404 unless this says `"their own"`. If not, they
   * are let in like this school's, and their answer must show nothing of this school.
   */
  otherSchool?: "their own";
  /** The status for those allowed, where a 2xx would need something that a test cannot have. */
  status?: number;
}

/** Keyed by method and path, such as `GET /api/users/:id`. */
export type Table = Record<string, Row>;
