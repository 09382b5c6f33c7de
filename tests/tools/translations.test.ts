import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const flatten = (node, prefix = ""): string[] =>
  Object.entries(node).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : flatten(value, `${prefix}${key}.`),
  );
const keys = flatten(JSON.parse(read("lang/en.json")));

test("every key written in the source or a template has English text", () => {
  const files = ["src", "templates"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(ts|hbs)$/.test(name))
      .map((name) => join(folder, name)),
  );
  const used = files.flatMap((file) =>
    [...read(file).matchAll(/["'`]((?:SF|TYPES)\.[\w.-]+)(\$\{)?/g)].map(([, key, computed]) => ({
      file,
      key,
      computed,
    })),
  );
  // A key may also name a group, which code or Foundry completes.
  const known = ({ key, computed }) => {
    const prefix = computed || key.endsWith(".") ? key : `${key}.`;
    return keys.some((candidate) => candidate === key || candidate.startsWith(prefix));
  };

  expect(used.length).toBeGreaterThan(0);
  expect(used.filter((use) => !known(use))).toEqual([]);
});

test("every document type has a label", () => {
  const { documentTypes } = JSON.parse(read("system.json"));
  const labels = Object.entries<object>(documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `TYPES.${name}.${type}`),
  );
  expect(labels.filter((label) => !keys.includes(label))).toEqual([]);
});
