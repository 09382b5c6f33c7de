import { join } from "node:path";
import { command, typedPath } from "./command.ts";
import { ROOT } from "./project.ts";
import { bundleSystem } from "./system-bundle.ts";

await command(async () => {
  const outDir = process.env.OUT_DIR ? typedPath(process.env.OUT_DIR) : join(ROOT, "dist");
  await bundleSystem(outDir);
  console.log(`Built ${outDir}`);
});
