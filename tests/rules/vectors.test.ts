import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import vectors from "./rules-vectors.json";

const games = { ...rules };

test.each(vectors.map((vector) => [vector.call, JSON.stringify(vector.args), vector]))(
  "%s %s",
  (_call, _args, vector) => {
    const [game, name] = vector.call.split(".");
    const run = () => games[game][name](...vector.args);
    if (vector.throws) expect(run).toThrow(RangeError);
    else if (typeof vector.expect === "number") expect(run()).toBeCloseTo(vector.expect, 12);
    else {
      const near = ([key, value]) => [key, typeof value === "number" ? expect.closeTo(value, 12) : value];
      expect(run()).toMatchObject(Object.fromEntries(Object.entries(vector.expect).map(near)));
    }
  },
);
