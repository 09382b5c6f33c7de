/** A roll that a check throws. Foundry rebuilds stored rolls by class name, so subclasses never change theirs. */
export class CheckRoll extends foundry.dice.Roll {
  declare options: Roll.Options & { difficulty?: number | null; initiative?: boolean };

  get faces(): number[] {
    return this.dice.flatMap(({ results }) => results.map(({ result }) => result));
  }
}

/** "1d10 + 3 - 1": a formula from numbers alone, so no name can ever reach the dice engine. */
export function formula(dice: string, ...terms: number[]): string {
  return dice + terms.map((term) => ` ${term < 0 ? "-" : "+"} ${Math.abs(term)}`).join("");
}
