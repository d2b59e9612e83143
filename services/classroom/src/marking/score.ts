/** A share of the full marks, to the half mark. Only a whole answer earns all of them. */
export const scoreFor = (share: number, fullMarks: number): number =>
  share >= 1 ? fullMarks : Math.floor(share * fullMarks * 2 + 1e-9) / 2;
