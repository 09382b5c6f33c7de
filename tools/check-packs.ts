import { command } from "./command.ts";
import { loadPacks } from "./packs/load.ts";

await command(async () => {
  for (const { name, sources } of await loadPacks()) console.log(`${name}: ${sources.length}`);
  console.log("The pack sources are sound.");
});
