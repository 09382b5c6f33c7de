import fc from "fast-check";
import { expect, test } from "vitest";
import { task } from "../../src/rules/index.ts";

const seeded = { seed: 2822, numRuns: 500 };
const plain = { face: 5, attributeBonus: 0, skillLevel: 0, modifiers: [], difficulty: 14 };
const bonusOf = (modifiers) => task.resolve({ ...plain, modifiers }).total - plain.face;

const value = fc.integer({ min: -4, max: 4 });
const label = fc.constantFrom("Off hand", "off hand ", "Rain", "Tools");
const type = fc.constantFrom(undefined, "weather", "tools", "extraTime", "rushed");
const modifiers = fc.array(fc.record({ value, label, type }), { minLength: 1, maxLength: 7 });

test.each([
  ["completeDisaster", -40, -10],
  ["catastrophe", -9, -7],
  ["debacle", -6, -5],
  ["fiasco", -4, -3],
  ["blunder", -2, -2],
  ["failure", -1, -1],
  ["marginalSuccess", 0, 0],
  ["success", 1, 1],
  ["highlySatisfactory", 2, 2],
  ["brilliant", 3, 4],
  ["majorAccomplishment", 5, 6],
  ["masterpiece", 7, 9],
  ["workOfGenius", 10, 40],
])("%s runs from a margin of %i to %i", (grade, lowest, highest) => {
  for (let margin = lowest; margin <= highest; margin++) {
    const result = task.resolve({ ...plain, attributeBonus: 9 + margin });
    expect(result).toMatchObject({ margin, grade, success: margin >= 0 });
  }
});

test("each skill level gives its bonus, and one past the table's ends takes the nearest row", () => {
  const levels = [-2, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 30];
  const bonuses = levels.map((skillLevel) => task.resolve({ ...plain, skillLevel }).total - plain.face);
  expect(bonuses).toEqual([0, 0, 3, 6, 8, 10, 12, 14, 15, 16, 17, 17]);
});

test("with no target the verdict stays open", () => {
  expect(task.resolve({ ...plain, difficulty: undefined })).toMatchObject({ total: 5, success: null });
});

test("different modifiers add up, and of two with one type or label the larger counts", () => {
  expect(
    bonusOf([
      { label: "Tools", value: 1 },
      { label: "Parts", value: 1 },
    ]),
  ).toBe(2);
  expect(
    bonusOf([
      { label: "Tools", value: 1 },
      { label: " tools", value: 2 },
    ]),
  ).toBe(2);
  expect(
    bonusOf([
      { type: "weather", value: -1 },
      { type: "weather", value: -3 },
    ]),
  ).toBe(-3);
});

test("the order of modifiers never matters, and they are left as they were", () => {
  const shuffled = modifiers.chain((list) =>
    fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
  );
  fc.assert(
    fc.property(shuffled, ([list, other]) => {
      const before = JSON.stringify(list);
      expect(bonusOf(other)).toBe(bonusOf(list));
      expect(JSON.stringify(list)).toBe(before);
    }),
    seeded,
  );
});

test("a modifier given twice counts once", () => {
  fc.assert(
    fc.property(modifiers, fc.nat(), (list, pick) => {
      expect(bonusOf([...list, { ...list[pick % list.length] }])).toBe(bonusOf(list));
    }),
    seeded,
  );
});

test("the odds are the share of faces that succeed", () => {
  fc.assert(
    fc.property(modifiers, fc.nat(9), fc.integer({ min: 2, max: 38 }), (modifiers, skillLevel, difficulty) => {
      const check = { attributeBonus: 1, skillLevel, modifiers, difficulty };
      const wins = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((face) => task.resolve({ ...check, face }).success);
      expect(task.chance(check)).toBeCloseTo(wins.length / 10, 12);
    }),
    seeded,
  );
});

test("a face that no d10 has is refused", () => {
  for (const face of [0, 11, 2.5, NaN]) expect(() => task.resolve({ ...plain, face })).toThrow(RangeError);
});
