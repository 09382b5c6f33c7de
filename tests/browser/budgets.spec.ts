import { build } from "vite";
import { BUDGETS, gzipped, startUpScripts } from "../../tools/bench/budgets.ts";
import { character, GAMES, SKILL } from "../../tools/bench/characters.ts";
import { ROOT } from "../../tools/project.ts";
import { cards, createActor, expect, loadDice, openSheet, test } from "./table.ts";

const TWELVE_DICE = [3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 6];

test("a Shift-click stores one small message, whose size does not depend on the character's", async ({ join }) => {
  const page = await join("gm");
  async function shiftClick(type, items) {
    const sheet = await openSheet(page, await createActor(page, character(type, items)));
    await (type === "feedback" ? loadDice(page, TWELVE_DICE) : loadDice(page, [9], 10));
    const [writes, shown] = [await page.evaluate("table.writes"), await cards(page).count()];
    await sheet.getByRole("button", { name: SKILL, exact: true }).click({ modifiers: ["Shift"] });
    await expect(cards(page)).toHaveCount(shown + 1);
    await sheet.getByRole("button", { name: "Close Window" }).click();
    expect(await page.evaluate("table.writes"), `writes in ${type}`).toBe(writes + 1);
    return page.evaluate(() => new Blob([JSON.stringify(game.messages.contents.at(-1).toObject())]).size);
  }

  for (const type of GAMES) {
    const size = await shiftClick(type, 1);
    expect(size, `bytes in ${type}`).toBeLessThanOrEqual(BUDGETS.message);
    expect(await shiftClick(type, 300), `bytes in ${type} with 300 items`).toBe(size);
  }
});

test("the JavaScript stays within its budgets, at start-up and in all", async ({ context, generation }) => {
  for (const user of ["gm", "player1"]) {
    const fetched = await startUpScripts(
      await context.newPage(),
      `/?user=${user}&generation=${generation}&world=empty`,
    );
    expect(gzipped(fetched), `start-up for ${user}`).toBeLessThanOrEqual(BUDGETS.startUp);
  }

  const [{ output }] = await build({ root: ROOT, logLevel: "warn", build: { write: false } });
  const scripts = output.filter(({ type }) => type === "chunk").map(({ code }) => code);
  expect(gzipped(scripts)).toBeLessThanOrEqual(BUDGETS.allScripts);
});
