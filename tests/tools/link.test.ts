import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { defaultDataFolder, linkSystem } from "../../tools/data-folder.ts";

let root, dist, data, installed;

beforeEach(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), "link-")));
  dist = join(root, "dist");
  data = join(root, "Foundry VTT");
  installed = join(data, "Data/systems/singularity-feedback");
  mkdirSync(dist);
  mkdirSync(join(data, "Data/systems"), { recursive: true });
});
afterEach(() => rmSync(root, { recursive: true }));

test.each([".", "Data", "Data/systems"])("the build is linked when given %s of the user data folder", (part) => {
  linkSystem(dist, join(data, part));
  expect(realpathSync(installed)).toBe(dist);
});

test("a link to a checkout that has gone is replaced", () => {
  linkSystem(join(root, "gone"), data);
  linkSystem(dist, data);
  expect(realpathSync(installed)).toBe(dist);
});

test("an installed copy is never overwritten", () => {
  mkdirSync(installed);
  writeFileSync(join(installed, "system.json"), "installed");
  expect(() => linkSystem(dist, data)).toThrow(/is not a link/);
  expect(readFileSync(join(installed, "system.json"), "utf8")).toBe("installed");
});

test("a mistyped folder is reported, not created", () => {
  expect(() => linkSystem(dist, join(root, "typo"))).toThrow(/no folder at .*typo/);
  expect(existsSync(join(root, "typo"))).toBe(false);
});

test.each([
  ["linux", {}, "home/.local/share/FoundryVTT"],
  ["darwin", {}, "home/Library/Application Support/FoundryVTT"],
  ["win32", { LOCALAPPDATA: "local" }, "local/FoundryVTT"],
] as const)("the default on %s is Foundry's own", (platform, env, expected) => {
  expect(defaultDataFolder(platform, env, "home")).toBe(join(expected));
});
