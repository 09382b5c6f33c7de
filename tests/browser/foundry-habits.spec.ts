import { COURIER } from "./characters.ts";
import { button, cards, createActor, expect, lastCard, loadDice, openSheet, test } from "./table.ts";

test("Tab leaves a sheet's tab link, and Space presses a card's button", async ({ join }) => {
  const gm = await join("gm");
  const uuid = await createActor(gm, COURIER);
  const sheet = await openSheet(gm, uuid);
  await sheet.locator('a[data-tab="play"]').press("Tab");
  await expect(sheet.locator('a[data-tab="gear"]')).toBeFocused();
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .rollCheck({ dialog: false })
        .then(() => {}),
    uuid,
  );
  const before = await cards(gm).count();
  await lastCard(gm).locator('[data-card-action="retry"]').press("Space");
  await expect(cards(gm)).toHaveCount(before + 1);
});

test("a picked portrait is saved", async ({ join }) => {
  const gm = await join("gm");
  const uuid = await createActor(gm, { name: "Nobody", type: "feedback" });
  await (await openSheet(gm, uuid)).locator(".sf-portrait").click();
  const img = "systems/singularity-feedback/assets/icons/task.svg";
  await gm.getByRole("textbox", { name: "Image path" }).fill(img);
  await gm.keyboard.press("Enter");
  await expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).img, uuid)).toBe(img);
});

test("text saved beside an open editor shows once that editor closes unchanged", async ({ join }) => {
  const gm = await join("gm");
  const sheet = await openSheet(gm, await createActor(gm, COURIER));
  await sheet.locator('a[data-tab="biography"]').click();
  const [first, second] = [0, 1].map((index) => sheet.locator("prose-mirror").nth(index));
  await button(first, "Edit").click();
  await button(second, "Edit").click();
  await first.getByRole("textbox").fill("A grey coat");
  await button(first, "Save").click();
  await gm.waitForFunction(() => game.actors.some(({ system }) => system.appearance.includes("grey coat")));
  await button(second, "Save").click();
  await expect(first).toContainText("A grey coat");
});

test("an Effect roll never totals under 0", async ({ join }) => {
  const gm = await join("gm");
  await loadDice(gm, [1], 10);
  const total = await gm.evaluate(async () => {
    const EffectRoll = CONFIG.Dice.rolls.find(({ name }) => name === "EffectRoll");
    return (await new EffectRoll("1d10 - 5").evaluate()).total;
  });
  expect(total).toBe(0);
});
