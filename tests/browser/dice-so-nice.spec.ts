import type { Page } from "@playwright/test";
import { button, cards, expect, lastCard, loadDice, test } from "./table.ts";

/** A fake of the module's documented behaviour, whose dice stay in the air until `land` is called. */
function installFake(page: Page) {
  return page.evaluate(() => {
    const [throws, shown, inAir] = [[], new Map(), new Map()];
    const animate = ({ id, rolls, isContentVisible }) => {
      const dice = rolls.slice(shown.get(id) ?? 0).flatMap((roll) => roll.dice);
      const thrown = dice.filter(({ method }) => method !== "manual");
      shown.set(id, rolls.length);
      if (!isContentVisible || !thrown.length) return;
      for (const { results } of thrown) {
        throws.push([]);
        for (const { result, exploded, rerolled } of results) {
          throws.at(-1).push(result);
          if (exploded || rerolled) throws.push([]);
        }
      }
      inAir.set(id, Promise.withResolvers());
    };
    Hooks.on("createChatMessage", animate);
    Hooks.on("updateChatMessage", animate);
    const land = () => {
      for (const { resolve } of inAir.values()) resolve(true);
      inAir.clear();
      return throws.splice(0);
    };
    game.dice3d = { land, waitFor3DAnimationByMessageID: async (id) => inAir.get(id)?.promise ?? true };
  });
}

/** Lands the dice, and returns the faces of each throw in turn. */
const land = (page: Page) => page.evaluate(() => game.dice3d.land());
const verdicts = (page: Page) => page.locator("#chat-log .sf-verdict");

async function roll(page, name, options, faces, sides = 6) {
  await loadDice(page, faces, sides);
  await page.evaluate(
    ([name, options]) =>
      game.actors
        .getName(name)
        .rollCheck({ ...options, dialog: false })
        .then(Boolean),
    [name, options],
  );
}

test("a chain's dice fall in turn, and the verdict and follow-up wait for them", async ({ join }) => {
  const [gm, one] = [await join("gm"), await join("player1")];
  await Promise.all([gm, one].map(installFake));
  await roll(one, "Mara Voss", { item: "Kendo", attack: true, difficulty: 1 }, [2, 1, 4]);
  for (const page of [one, gm]) {
    await expect(lastCard(page).locator(".message-content")).toHaveText("The dice are falling…");
    expect(await land(page)).toEqual([[2], [1], [4]]);
    await expect(verdicts(page)).toContainText("Success");
    await expect(button(lastCard(page), "Roll hit location")).toBeVisible();
  }

  await roll(gm, "Mara Voss", { item: "Robotics", faces: "2 1 4" }, []);
  await expect(lastCard(gm)).toContainText("Entered by hand.");
  expect(await land(gm)).toEqual([]);
});

test("an Effect added to a card waits for its own die", async ({ join }) => {
  const gm = await join("gm");
  await installFake(gm);
  await roll(gm, "Pell Anquetil", { item: "Fencing", resolution: "effect" }, [9], 10);
  await expect(lastCard(gm)).toContainText("falling");
  await land(gm);
  await loadDice(gm, [5], 10);
  await button(lastCard(gm), "Roll Effect").click();
  await expect(lastCard(gm).locator(".message-content")).toHaveText("The dice are falling…");
  expect(await land(gm)).toEqual([[5]]);
  await expect(lastCard(gm)).toContainText(/= 7.*Apply to targets/s);
});

test("a contest and a request show an answer only once its dice have landed", async ({ join }) => {
  const gm = await join("gm");
  await installFake(gm);
  const answer = async (card, faces) => {
    const before = await gm.evaluate(() => game.messages.size);
    await loadDice(gm, faces);
    await button(card, "Roll for Tomas Reyl").click({ modifiers: ["Shift"] });
    await expect(cards(gm).nth(before)).toContainText("falling");
    // Drawn afresh, as any other change would have it drawn meanwhile.
    await gm.evaluate(() => Promise.all(game.messages.map((message) => ui.chat.updateMessage(message))));
  };

  await roll(gm, "Mara Voss", { item: "Kendo", opponent: "Tomas Reyl" }, [5, 5]);
  await expect(lastCard(gm)).toContainText("falling");
  await land(gm);
  const contest = gm.locator("#chat-log .sf-contest");
  await answer(contest, [2, 1, 4]);
  await expect(contest.locator(".sf-die")).toHaveText(["5", "5"]);
  await expect(contest).not.toContainText("wins");
  await land(gm);
  await expect(contest.locator(".sf-verdict")).toContainText("Tomas Reyl wins");

  const asked = { actors: ["Tomas Reyl"], skill: "Kendo", difficulty: 2, dialog: false };
  await gm.evaluate((asked) => game.system.api.requestCheck(asked).then(Boolean), asked);
  const request = gm.locator("#chat-log .sf-request");
  await answer(request, [2, 4]);
  await expect(request.locator(".sf-result")).toHaveCount(0);
  await land(gm);
  await expect(request.locator(".sf-result")).toHaveText("Success II");
});
