import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { host } from "./host.ts";

const d6 = (): number => 1 + Math.floor(Math.random() * 6);

/** Microseconds for one roll. The results are added up and read, so that the engine cannot skip the work. */
function timeEach(count: number, roll: (index: number) => number): number {
  let sum = 0;
  const start = performance.now();
  for (let index = 0; index < count; index++) sum += roll(index);
  const time = performance.now() - start;
  if (!(sum > 0)) throw new Error(`The rolls added up to ${sum}.`);
  return (1000 * time) / count;
}

/** Throws each chain die by die, as the system does, and resolves it. */
export function timeChains(count: number): number {
  const { chainLength, resolve } = host.game.system.api.rules.feedback;
  return timeEach(count, (index) => {
    const adaptation = 1 + (index % 6);
    const faces = [d6()];
    while (chainLength(adaptation, faces) === null) faces.push(d6());
    return resolve({ adaptation, base: 2, faces, difficulty: 2 }).level;
  });
}

export function timeExplosions(count: number): number {
  return timeEach(count, () => new DiceRoll("1d6!").total);
}
