import { hash } from "node:crypto";
import { sortBy } from "es-toolkit";

/** Choices that follow from a seed. */
export interface Dice {
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

export function seeded(seed: string): Dice {
  let drawn = 0;
  const draw = () => hash("sha256", `${seed} ${drawn++}`, "buffer").readUInt32LE();
  return {
    pick: (items) => items[draw() % items.length] as (typeof items)[number],
    shuffle(items) {
      const placed = items.map((item) => ({ item, at: draw() }));
      return sortBy(placed, ["at"]).map(({ item }) => item);
    },
  };
}
