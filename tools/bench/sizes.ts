import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BUDGETS, gzipped, startUpScripts } from "./budgets.ts";
import { kB, type Row } from "./rows.ts";
import type { Bench } from "./tab.ts";

const VISITS = { GM: "?user=gm", player: "?user=player1", "GM of a new world": "?user=gm&world=empty" };

function sizeRow(measure: string, bytes: number, budget: number): Row {
  return { measure, figure: kB(bytes), target: `at most ${kB(budget)}`, holds: bytes <= budget };
}

export async function measureSizes({ browser, url, systemDir }: Bench): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [who, query] of Object.entries(VISITS)) {
    const scripts = await startUpScripts(await browser.newPage(), `${url}/${query}`);
    rows.push(sizeRow(`Start-up JavaScript, ${who}`, gzipped(scripts), BUDGETS.startUp));
  }
  const files = readdirSync(systemDir, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".mjs"));
  const all = gzipped(files.map((name) => readFileSync(join(systemDir, name))));
  return [...rows, sizeRow("All JavaScript", all, BUDGETS.allScripts)];
}
