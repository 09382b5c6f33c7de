import { join } from "node:path";
import { command, typedPath } from "./command.ts";
import { defaultDataFolder, linkSystem } from "./data-folder.ts";
import { ROOT } from "./project.ts";
import { bundleSystem } from "./system-bundle.ts";

await command(async () => {
  const [given, ...extra] = process.argv.slice(2);
  if (extra.length > 0) throw new Error("Usage: npm run link [-- DATA_DIR]. Quote a path that has spaces.");
  const dist = join(ROOT, "dist");
  await bundleSystem(dist);
  const link = linkSystem(dist, given ? typedPath(given) : defaultDataFolder());
  console.log(`Linked ${link} to ${dist}\nRestart Foundry to see the system.`);
});
