import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { composed, feedback, task } from "../../src/rules/index.ts";
import { chanceOf, contest, percent } from "../../src/rules/odds.ts";

const seeded = { seed: 2001, numRuns: 300 };
const whole = (min, max) => fc.integer({ min, max });
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const modifiers = fc.array(
  fc.oneof(fc.record({ value: whole(-4, 4) }), fc.record({ edge: fc.constantFrom("advantage", "disadvantage") })),
  { maxLength: 3 },
);

const GAMES = [
  ["Feedback", feedback, { adaptation: whole(1, 5), base: whole(-2, 6), difficulty: whole(-3, 10) }],
  ["Task", task, { attributeBonus: whole(-4, 5), skillLevel: whole(0, 8), modifiers, difficulty: whole(1, 30) }],
  ["Composed", composed, { attribute: whole(0, 5), skill: whole(0, 5), modifiers, difficulty: whole(0, 20) }],
] as const;

describe.each(GAMES)("in %s", (_name, rules, shape) => {
  const checks = fc.record(shape);

  test("the chances of all results add up to 1", () => {
    fc.assert(
      fc.property(checks, (check) => {
        const chances = rules.distribution(check).map(({ chance }) => chance);
        expect(Math.min(...chances)).toBeGreaterThan(0);
        expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
      }),
      seeded,
    );
  });

  test("a higher score or skill never lowers a chance", () => {
    fc.assert(
      fc.property(checks, fc.constantFrom(...Object.keys(shape).slice(0, 2)), (check, key) => {
        expect(rules.chance({ ...check, [key]: check[key] + 1 })).toBeGreaterThanOrEqual(rules.chance(check) - 1e-12);
      }),
      seeded,
    );
  });
});

/** Compares a distribution with a list of [result, chance], in which a result may come many times. */
function expectSame(distribution, outcomes) {
  for (const value of new Set([...distribution.map((entry) => entry.value), ...outcomes.map(([result]) => result)])) {
    const counted = outcomes.reduce((total, [result, chance]) => total + (result === value ? chance : 0), 0);
    expect(
      chanceOf(distribution, (other) => other === value),
      `result ${value}`,
    ).toBeCloseTo(counted, 5);
  }
}

describe("the odds agree with playing out every throw", () => {
  // Fewer than three chains in a million are longer than 12 dice.
  const chains = (adaptation, faces) => {
    if (feedback.chainLength(adaptation, faces) === null)
      return faces.length < 12 ? upTo(6).flatMap((face) => chains(adaptation, [...faces, face])) : [];
    return [[feedback.resolve({ adaptation, base: 2, faces }).level, 6 ** -faces.length]];
  };

  test.each(upTo(6))("of a chain with Adaptation %i", (adaptation) => {
    expectSame(feedback.distribution({ adaptation, base: 2 }), chains(adaptation, []));
  });

  test("of a Task die", () => {
    const attempt = { attributeBonus: -1, skillLevel: 3, modifiers: [{ value: 2 }] };
    const throws = upTo(10).map((face) => [task.resolve({ ...attempt, face }).total, 0.1]);
    expectSame(task.distribution(attempt), throws);
  });

  test.each([
    [undefined, false],
    ["advantage", false],
    ["disadvantage", false],
    ["disadvantage", true],
  ])("of Composed's two dice, with edge %s and flat edges %s", (edge, flatEdge) => {
    const action = { attribute: 2, skill: 1, modifiers: [{ edge }, { value: -3 }] };
    const throws = upTo(10).flatMap((a) => (edge && !flatEdge ? upTo(10).map((b) => [a, b]) : [[a]]));
    const played = (read) => throws.map((faces) => [read({ ...action, faces }, { flatEdge }), 1 / throws.length]);
    expectSame(
      composed.distribution(action, { flatEdge }),
      played((...given) => composed.resolve(...given).total),
    );
    expectSame(composed.effects(action.modifiers, { flatEdge }), played(composed.effect));
  });
});

test("a d10 contest with a lead of 1 is won 55 times in 100 and tied 9, and a lead of 10 is certain", () => {
  const side = (attribute) => composed.distribution({ attribute, skill: 0 });
  expect(Object.values(contest(side(1), side(0))).map(percent)).toEqual(["55", "9", "36"]);
  expect(contest(side(10), side(0))).toEqual({ win: 1, tie: 0, lose: 0 });
});

test("only a certainty is written as 0% or 100%", () => {
  expect([0, 1e-70, 0.004, 0.005, 0.994, 0.995, 1].map(percent)).toEqual(["0", "<1", "<1", "1", "99", ">99", "100"]);
  const written = (adaptation, base, difficulty) => percent(feedback.chance({ adaptation, base, difficulty }));
  expect([written(1, 0, 60), written(1, 5, 1), written(1, 5, 0), written(6, 0, 0)]).toEqual([
    "<1",
    ">99",
    "100",
    "100",
  ]);
});

describe("the attempts left on a project", () => {
  const d10 = composed.effects();

  // With n Labor left, up to 10, a d10 that always counts needs 1.1^(n − 1) throws. Failures stretch that evenly.
  test.each([
    ["finished", 0, 0.5, d10, 0],
    ["one success away", 1, 0.25, d10, 4],
    ["with every attempt a success", 10, 1, d10, 1.1 ** 9],
    ["with half of them", 7, 0.5, d10, 2 * 1.1 ** 6],
    ["when only a 10 takes 1 off", 3, 0.5, composed.effects([{ value: -9 }]), 60],
    ["when every Effect is 4", 9, 0.6, [{ value: 4, chance: 1 }], 5],
    ["out of reach", 5, 0, d10, Infinity],
    ["when no Effect is over 0", 5, 1, composed.effects([{ value: -10 }]), Infinity],
  ])("%s", (_name, pool, chance, effects, expected) => {
    expect(composed.attemptsLeft(pool, chance, effects)).toBeCloseTo(expected, 9);
  });
});
