/** A place in a conversation's reply stream: after the `index`th event of a turn. */
export interface Position {
  turn: number;
  index: number;
}

export function parsePosition(id: string): Position {
  const [turn = 0, index = 0] = id.split(".").map(Number);
  return { turn, index };
}

export const isAfter = (a: Position, b: Position): boolean =>
  a.turn > b.turn || (a.turn === b.turn && a.index > b.index);
