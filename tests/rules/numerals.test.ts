import { expect, test } from "vitest";
import { readWhole, roman } from "../../src/rules/numerals.ts";

test("levels are written in Roman numerals, with 0 and negatives", () => {
  expect([-2, 0, 1, 4, 9, 14, 104].map(roman)).toEqual(["−II", "0", "I", "IV", "IX", "XIV", "CIV"]);
});

test.each([
  ["3", 3],
  [" +3 ", 3],
  ["+ 3", 3],
  ["−2", -2],
  ["– 2", -2],
  ["-0", 0],
  ["3.0", 3],
  ["３", 3],
  ["iv", 4],
  ["Ⅲ", 3],
  ["−II", -2],
])("%j reads as %i", (text, value) => expect(readWhole(text)).toBe(value));

test.each(["", "two", "1 2", "1+2", "2.5", "1,000", "IIII", "mix", "--1", "1e3"])("%j is not guessed at", (text) =>
  expect(readWhole(text)).toBeNull(),
);
