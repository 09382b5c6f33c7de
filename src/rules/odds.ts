/** The exact chance of each result that a check can have, lowest result first. */
export type Distribution = { value: number; chance: number }[];

export interface ContestChance {
  win: number;
  tie: number;
  lose: number;
}

export function chanceOf(distribution: Distribution, counts: (value: number) => boolean): number {
  const counted = distribution.filter(({ value }) => counts(value));
  // Rounding must never turn a certainty into 0.999…, nor a near-certainty into 1.
  if (counted.length === distribution.length) return 1;
  return Math.min(
    counted.reduce((total, { chance }) => total + chance, 0),
    1 - Number.EPSILON,
  );
}

/** One round of a contest, from the first side's point of view. */
export function contest(ours: Distribution, theirs: Distribution): ContestChance {
  const result = { win: 0, tie: 0, lose: 0 };
  for (const a of ours) {
    for (const b of theirs)
      result[a.value > b.value ? "win" : a.value < b.value ? "lose" : "tie"] += a.chance * b.chance;
  }
  return result;
}
