import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { command } from "./command.ts";
import { loadDataModels } from "./data-models.ts";
import { defaultData } from "./default-data.ts";
import { ROOT } from "./project.ts";

await command(async () => {
  const filepath = join(ROOT, "template.json");
  const json = JSON.stringify(defaultData(await loadDataModels()), null, 2);
  await writeFile(filepath, await format(json, { ...(await resolveConfig(filepath)), filepath }));
  console.log(`Wrote ${filepath}`);
});
