import fc from "fast-check";
import { expect, test } from "vitest";
import { composed } from "../../src/rules/index.ts";

const seeded = { seed: 1020, numRuns: 500 };
const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const modifier = fc.record(
  {
    value: fc.integer({ min: -4, max: 4 }),
    type: fc.constantFrom("gear", "Gear ", "weather", "2"),
    edge: fc.constantFrom("advantage", "disadvantage"),
  },
  { requiredKeys: [] },
);
const modifiers = fc.array(modifier, { minLength: 1, maxLength: 8 });

function stacked(list) {
  const { bonus, edge } = composed.stack(list);
  return { bonus, edge };
}

test("the order of modifiers never matters", () => {
  const shuffled = modifiers.chain((list) =>
    fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
  );
  fc.assert(
    fc.property(shuffled, ([list, other]) => {
      expect(stacked(other)).toEqual(stacked(list));
    }),
    seeded,
  );
});

test("a duplicate changes nothing", () => {
  fc.assert(
    fc.property(modifiers, fc.nat(), (list, pick) => {
      expect(stacked([...list, { ...list[pick % list.length] }])).toEqual(stacked(list));
    }),
    seeded,
  );
});

test("each type gives its largest bonus plus its largest penalty, and any two opposite edges cancel", () => {
  fc.assert(
    fc.property(modifiers, (list) => {
      const typeOf = ({ type, value = 0 }) => type?.trim().toLowerCase() ?? Math.abs(value);
      let bonus = 0;
      for (const type of new Set(list.map(typeOf))) {
        const values = list.filter((entry) => typeOf(entry) === type).map(({ value = 0 }) => value);
        bonus += Math.max(0, ...values) + Math.min(0, ...values);
      }
      const edges = [...new Set(list.map(({ edge }) => edge).filter(Boolean))];
      expect(stacked(list)).toEqual({ bonus, edge: edges.length === 1 ? edges[0] : null });
    }),
    seeded,
  );
});

test("stacking leaves the modifiers it was given as they were", () => {
  fc.assert(
    fc.property(modifiers, (list) => {
      const before = JSON.stringify(list);
      composed.stack(list);
      expect(JSON.stringify(list)).toBe(before);
    }),
    seeded,
  );
});

test("the odds are the share of throws that succeed", () => {
  fc.assert(
    fc.property(modifiers, fc.nat(20), (modifiers, difficulty) => {
      const check = { attribute: 2, skill: 1, modifiers, difficulty };
      const throws = FACES.flatMap((a) => (stacked(modifiers).edge ? FACES.map((b) => [a, b]) : [[a]]));
      const wins = throws.filter((faces) => composed.resolve({ ...check, faces }).success);
      expect(composed.chance(check)).toBeCloseTo(wins.length / throws.length, 12);
    }),
    { ...seeded, numRuns: 100 },
  );
});

test("a modifier for the Effect die does nothing to the Action die", () => {
  const modifiers = [
    { value: 4, die: "effect" },
    { value: 1, die: "both" },
  ];
  expect(composed.resolve({ faces: [5], attribute: 0, skill: 0, modifiers }).total).toBe(6);
});

test("a passive check with no target gauges the capability", () => {
  expect(composed.passive({ attribute: 3, skill: 2, modifiers: [] })).toMatchObject({ total: 5, success: null });
});

test("the Effect die keeps the higher face with Advantage, and the lower with Disadvantage", () => {
  expect(composed.effect({ faces: [3, 9], modifiers: [{ edge: "advantage" }] })).toBe(9);
  expect(composed.effect({ faces: [3, 9], modifiers: [{ edge: "disadvantage" }] })).toBe(3);
});

test("a face that no d10 has is refused", () => {
  for (const faces of [[], [0], [11], [2.5]]) {
    expect(() => composed.resolve({ faces, attribute: 0, skill: 0, modifiers: [] })).toThrow(RangeError);
  }
});
