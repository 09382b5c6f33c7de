import { expect, test } from "vitest";
import { CONFIG } from "../../tools/table/core/config.ts";
import { Roll } from "../../tools/table/core/roll.ts";

function loadDice(sides: number, faces: number[]) {
  CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? NaN) - 0.5) / sides;
}

test.each([
  ["2d10kh + 2 * 3", 14],
  ["2d10KL - -1", 4],
  ["-1d10 + @bonus / 2", -5],
])("%s totals %i on a 3 and an 8", async (formula, total) => {
  loadDice(10, [3, 8]);
  expect((await new Roll(formula, { bonus: -4 }).evaluate()).total).toBe(total);
});

test("maximising skips modifiers", () => {
  expect(new Roll("2d10kh").evaluateSync({ maximize: true }).total).toBe(20);
});

test.each(["1d6 +", "1d6 2", "fish", "* 2"])("the formula %s is refused", (formula) => {
  expect(() => new Roll(formula)).toThrow(formula);
});

test("a roll is thrown once, and comes back only if its class is listed", async () => {
  class HouseRoll extends Roll {}
  loadDice(6, [5]);
  const roll = await new HouseRoll("1d6 + 1", {}, { target: 4 }).evaluate();
  await expect(roll.evaluate()).rejects.toThrow("already been evaluated");
  const saved = JSON.stringify(roll);
  expect(() => Roll.fromJSON(saved)).toThrow("HouseRoll");
  CONFIG.Dice.rolls.push(HouseRoll);
  expect(Roll.fromJSON(saved)).toBeInstanceOf(HouseRoll);
  expect(JSON.stringify(Roll.fromJSON(saved))).toBe(saved);
});
