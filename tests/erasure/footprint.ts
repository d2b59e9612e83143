import type { Person, School } from "#eval/stack/school";

/**
 * Uses a feature as the pupil, so that whatever it stores is there to be erased. It puts `words` into anything they
 * type, and returns the ids of what is theirs.
 */
export type Footprint = (scene: {
  school: School;
  classId: string;
  teacher: Person;
  pupil: Person;
  words: string;
}) => Promise<string[]>;
