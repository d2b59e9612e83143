// The constant of the method's paper. It keeps one list's first place from outvoting agreement further down.
const DAMPING = 60;

/** Reciprocal rank fusion: merges rankings whose scores cannot be compared. Best first, in and out. */
export function fuse<Id>(...rankings: Id[][]): Id[] {
  const scores = new Map<Id, number>();
  for (const ranking of rankings) {
    for (const [rank, id] of ranking.entries()) scores.set(id, (scores.get(id) ?? 0) + 1 / (DAMPING + rank));
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([id]) => id);
}
