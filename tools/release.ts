import { join } from "node:path";
import { writeRelease, ZIP_NAME } from "./archive.ts";
import { command, typedPath } from "./command.ts";
import { readManifest, ROOT } from "./project.ts";

await command(async () => {
  const [baseUrl, ...extra] = process.argv.slice(2);
  if (extra.length > 0) throw new Error("Usage: npm run release [-- BASE_URL]");
  const outDir = process.env.OUT_DIR ? typedPath(process.env.OUT_DIR) : join(ROOT, "release");
  await writeRelease(outDir, baseUrl);

  const { manifest, download } = readManifest(outDir);
  console.log(`Wrote system.json and ${ZIP_NAME} to ${outDir}`);
  if (manifest) console.log(`Publish them at:\n  ${manifest}\n  ${download}`);
  else console.log("No base URL was given, so this release installs by unzipping and does not update itself.");
});
