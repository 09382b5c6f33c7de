import manifest from "../../system.json" with { type: "json" };
import { button, expect, openSheet, test } from "./table.ts";

async function openPack(page, label) {
  const list = page.locator("#compendium details");
  if ((await list.getAttribute("open")) === null) await list.locator("summary").click();
  await button(list, label).click();
  return page.locator(".compendium");
}

test("every pack opens, and every document in it is valid", async ({ join }) => {
  test.slow();
  const gm = await join("gm");
  for (const { name, label } of manifest.packs) {
    const { count, invalid } = await gm.evaluate(async (name) => {
      const documents = await game.packs.get(`${game.system.id}.${name}`).getDocuments();
      const children = documents.flatMap(({ collections }) => Object.values(collections));
      return { count: documents.length, invalid: children.flatMap((held) => [...held.invalidDocumentIds]) };
    }, name);
    expect(invalid).toEqual([]);
    const entries = (await openPack(gm, label)).locator(".directory-item");
    await expect(entries).toHaveCount(count);
    await entries.getByRole("button").first().click();
    await expect(gm.locator(".application.sheet")).toBeVisible();
    await gm.evaluate(() =>
      Promise.all([...foundry.applications.instances.values()].map((app) => app.close())).then(Boolean),
    );
  }
});

test("every link in the rules and the guide is live", async ({ join }) => {
  const gm = await join("gm");
  for (const { name } of manifest.packs.filter(({ type }) => type === "JournalEntry")) {
    const [uuid] = await gm.evaluate(async (name) => {
      return (await game.packs.get(`${game.system.id}.${name}`).getDocuments()).map(({ uuid }) => uuid);
    }, name);
    const journal = await openSheet(gm, uuid);
    await expect(journal.locator(".sf-link").first()).toBeAttached();
    await expect(journal.locator(".broken")).toHaveCount(0);
    await expect(journal).not.toContainText(/{{|@UUID/);
  }
});

test("a player drags an item from a pack onto their sheet, and cannot see the scenarios", async ({ join }) => {
  const player = await join("player1");
  const sheet = await openSheet(player, "Mara Voss");
  const pack = await openPack(player, "Singularity items");
  await expect(button(player, "Starter scenarios")).toHaveCount(0);
  await pack.evaluate((window) => (window.style.left = "0px"));
  const count = () =>
    player.evaluate(() => game.user.character.items.filter(({ name }) => name === "Netrunning").length);
  await pack.locator(".directory-item", { hasText: /^Netrunning$/ }).dragTo(sheet);
  await expect.poll(count).toBe(1);
});

test("an imported NPC stays unlinked, and its original cannot be changed", async ({ join }) => {
  const gm = await join("gm");
  const { name, refusal } = await gm.evaluate(async () => {
    const actors = await game.packs.get(`${game.system.id}.task-actors`).getDocuments();
    const npc = actors.find((actor) => actor.getFlag(game.system.id, "role") === "npc");
    return { name: npc.name, refusal: await npc.update({ name: "Changed" }).catch(({ message }) => message) };
  });
  expect(refusal).toContain("locked");
  const pack = await openPack(gm, "Task characters");
  await button(pack.locator(".directory-item", { hasText: name }), "Import").click();
  await expect(button(gm.locator("#actors"), name)).toBeVisible();
  expect(await gm.evaluate((name) => game.actors.getName(name).prototypeToken.actorLink, name)).toBe(false);
});
