import { ruleSetFor, type Faces } from "../rulesets/rule-set.ts";
import type { CheckRoll } from "./check-roll.ts";
import type { Check } from "./check.ts";

type Unfinished = Pick<Check, "game" | "setup" | "faces" | "difficulty" | "hideDifficulty">;

export interface Thrown {
  rolls: CheckRoll[];
  faces: Faces;
}

/** Throws every roll that the check still needs. `granted` adds the one that its card offers after a success. */
export async function throwDice(check: Unfinished, { blind = false, granted = false }): Promise<Thrown> {
  const ruleSet = ruleSetFor(check.game);
  // Which dice fall must not depend on a hidden difficulty.
  const difficulty = check.hideDifficulty ? null : check.difficulty;
  const rolls: CheckRoll[] = [];
  const faces = [...check.faces];
  for (let roll; (roll = ruleSet.nextRoll(check.setup, faces, difficulty, granted));) {
    await roll.evaluate({ allowInteractive: !blind });
    rolls.push(roll);
    faces.push(roll.faces);
  }
  return { rolls, faces };
}
