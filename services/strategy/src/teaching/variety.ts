import { createHash } from "node:crypto";
import { minBy } from "es-toolkit";

const REMEMBERED = 80;

const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** Keeps the tutor from repeating itself. `said` holds digests, oldest first, and is kept in the lesson. */
export class Variety {
  said: string[];

  constructor(said: string[]) {
    this.said = said;
  }

  /** The first wording that is new to the pupil, or else the one, `fallbacks` included, that they heard longest ago. */
  choose(wordings: string[], fallbacks: () => string[] = () => []): string {
    const lastSaid = (text: string) => this.said.indexOf(digest(text));
    const text = wordings.find((one) => lastSaid(one) < 0) ?? minBy([...wordings, ...fallbacks()], lastSaid) ?? "";
    this.said = [...this.said.filter((one) => one !== digest(text)), digest(text)].slice(-REMEMBERED);
    return text;
  }
}
