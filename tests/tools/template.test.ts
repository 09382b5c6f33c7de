import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadDataModels } from "../../tools/data-models.ts";
import { defaultData } from "../../tools/default-data.ts";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const models = await loadDataModels();
const typesOf = (documents) =>
  Object.entries<object>(documents).flatMap(([name, types]) => Object.keys(types).map((type) => `${name}.${type}`));

test("template.json states the data models' defaults", () => {
  expect(read("template.json"), "Run `npm run template`").toEqual(defaultData(models));
});

test("the manifest declares exactly the types that have a data model", () => {
  expect(new Set(typesOf(read("system.json").documentTypes))).toEqual(new Set(typesOf(models)));
});
