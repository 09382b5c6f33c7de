import { command } from "./command.ts";
import { compile } from "./packs/compiled.ts";
import { loadPacks } from "./packs/load.ts";

await command(async () => {
  const [systemDir] = process.argv.slice(2);
  if (!systemDir) throw new Error("Usage: tsx tools/compile-packs.ts SYSTEM_DIR");
  for (const pack of await loadPacks()) await compile(pack, systemDir);
});
