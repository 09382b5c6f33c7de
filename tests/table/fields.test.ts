import { expect, test } from "vitest";
import { DataModel } from "../../tools/table/core/data-model.ts";
import { ArrayField, NumberField, SchemaField, StringField } from "../../tools/table/core/fields.ts";
import { strict } from "../../tools/table/core/strict.ts";

const score = () => new NumberField({ required: true, nullable: false, integer: true, min: 1, max: 6, initial: 3 });

class Hero extends DataModel {
  static override defineSchema() {
    return {
      scores: new SchemaField({ wits: score(), grit: score() }),
      species: new StringField({ required: true, choices: ["human", "cyborg"], initial: "human" }),
      tags: new ArrayField(new StringField()),
    };
  }
}

test("typed input is cleaned, defaults are filled and unknown keys are dropped", () => {
  const hero = new Hero({ scores: { wits: " 9 " }, luck: 1 });
  expect(hero.toObject()).toEqual({ scores: { wits: 6, grit: 3 }, species: "human", tags: [] });
});

test("an invalid change is refused by name and changes nothing", () => {
  const hero = new Hero();
  expect(() => hero.updateSource({ "scores.wits": "many" })).toThrow("scores: wits: must be a number");
  expect(() => hero.updateSource({ species: "elf" })).toThrow("elf is not a valid choice");
  expect(hero.toObject()).toEqual(new Hero().toObject());
});

test("an update merges objects, replaces arrays and reports only what changed", () => {
  const hero = new Hero({ tags: ["a", "b"] });
  expect(hero.updateSource({ scores: { wits: 4 }, species: "human", tags: ["c"] })).toEqual({
    scores: { wits: 4 },
    tags: ["c"],
  });
  expect(hero.toObject()).toMatchObject({ scores: { wits: 4, grit: 3 }, tags: ["c"] });
});

test("an API the table lacks throws by name", () => {
  expect(() => Reflect.get(strict("game", {}), "socket")).toThrow("game.socket");
});
