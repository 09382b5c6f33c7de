import { HOUSE_TABLES, houseRows } from "../../house/tables.ts";
import { arabic, signed } from "../../rules/numerals.ts";
import { say } from "../../text/words.ts";
import type { Table } from "../rule-set.ts";

/** A house table as the GM screen shows it. Targets are plain numbers, and everything else is signed. */
export function describeTable(id: string): Table {
  const write = id.endsWith("Difficulties") ? arabic : signed;
  const columns = HOUSE_TABLES[id]?.columns ?? [];
  const rows = houseRows(id).map(({ level = 0, name, value, upTo }) => [
    [columns.includes("level") && arabic(level), name].filter(Boolean).join(" "),
    upTo === undefined ? write(value) : say("SF.Screen.Range", { from: write(value), to: write(upTo) }),
  ]);
  return { title: say(`SF.Screen.Table.${id}`), rows };
}
