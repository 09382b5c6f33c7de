import fc from "fast-check";
import { expect, test } from "vitest";
import { chainLength, extremeChains, levelName, resolve } from "../../src/rules/feedback.ts";

const seeded = { seed: 2001, numRuns: 500 };
const face = fc.integer({ min: 1, max: 6 });
const chains = fc.tuple(face, fc.array(face, { minLength: 100, maxLength: 100 })).map(([adaptation, dice]) => ({
  adaptation,
  faces: dice.slice(0, chainLength(adaptation, dice)),
}));

test("the first pass adds nothing, and the first failure costs one", () => {
  fc.assert(
    fc.property(chains, fc.integer({ min: 0, max: 5 }), ({ adaptation, faces }, base) => {
      const passes = faces.filter((value, index) => value <= (faces[index - 1] ?? adaptation)).length;
      const expected = faces[0] <= adaptation ? base + passes - 1 : base - (faces.length - passes);
      expect(resolve({ adaptation, base, faces }).level).toBe(expected);
    }),
    seeded,
  );
});

test("a chain with its last die missing is refused", () => {
  fc.assert(
    fc.property(chains, ({ adaptation, faces }) => {
      expect(() => resolve({ adaptation, base: 0, faces: faces.slice(0, -1) })).toThrow("needs another die");
    }),
    seeded,
  );
});

test("only one needless die may follow a run of failures that reached 6", () => {
  expect(resolve({ adaptation: 3, base: 2, faces: [5, 6, 1] }).level).toBe(0);
  expect(() => resolve({ adaptation: 3, base: 2, faces: [5, 6, 1, 1] })).toThrow(RangeError);
  expect(() => resolve({ adaptation: 3, base: 2, faces: [5, 4, 1] })).toThrow(RangeError);
});

test("stuck dice stop at 100", () => {
  expect(chainLength(3, Array(99).fill(2))).toBeNull();
  expect(resolve({ adaptation: 3, base: 1, faces: Array(100).fill(2) }).level).toBe(100);
});

test("no chain is worse than the worst or better than the best", () => {
  fc.assert(
    fc.property(chains, ({ adaptation, faces }) => {
      const level = (dice) => resolve({ adaptation, base: 0, faces: dice }).level;
      const { worst, best } = extremeChains(adaptation);
      expect(level(faces)).toBeGreaterThanOrEqual(level(worst));
      expect(level(faces)).toBeLessThanOrEqual(level(best));
    }),
    seeded,
  );
});

test("levels past X are still Superhuman, and those under 0 have no name", () => {
  expect([-1, 0, 4, 5, 14].map(levelName)).toEqual([undefined, "unskilled", "authority", "superhuman", "superhuman"]);
});
