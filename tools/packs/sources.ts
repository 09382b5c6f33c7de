import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { reason } from "../command.ts";
import { type PackEntry, readManifest, ROOT } from "../project.ts";
import { type Data, isPlainObject } from "../table/core/objects.ts";
import { ADVENTURE_CONTENTS, KINDS } from "../table/core/schemas.ts";

/** A document, with the file that it was written in. */
export interface Source {
  file: string;
  kind: string;
  data: Data;
  game?: string;
  /** An Adventure's documents. */
  contents?: Source[];
}

export interface Pack extends PackEntry {
  sources: Source[];
}

/** Records a problem and carries on, so that one run lists them all. */
export type Refuse = (file: string, problem: string) => void;

export const PARTS = "common/starter/parts";
const GAME_FOLDERS: Record<string, string> = { feedback: "singularity", task: "task", composed: "composed" };
export const GAMES = Object.keys(GAME_FOLDERS);

/** What each kind of document is called in a key, and in an Adventure's lists. */
export const COLLECTIONS: Record<string, string> = { ...ADVENTURE_CONTENTS, Adventure: "adventures" };

export function listAt(data: Data, field: string): Data[] {
  return Array.isArray(data[field]) ? data[field].filter(isPlainObject) : [];
}

export function childrenOf(kind: string, data: Data): { kind: string; field: string; data: Data }[] {
  return Object.entries(KINDS[kind]?.embedded ?? {}).flatMap(([kind, field]) =>
    listAt(data, field).map((data) => ({ kind, field, data })),
  );
}

export function readSource(root: string, file: string, refuse: Refuse): Data | undefined {
  try {
    const data: unknown = parse(readFileSync(join(root, file), "utf8"));
    if (isPlainObject(data)) return data;
    refuse(file, "holds no document");
  } catch (error) {
    refuse(file, `cannot be read: ${reason(error)}`);
  }
  return undefined;
}

/** Every pack of the manifest, as written. `task-items` is read from task/items/, and `guide` from common/guide/. */
export function readPacks(root: string, refuse: Refuse): Pack[] {
  const names = existsSync(root) ? readdirSync(root, { recursive: true, encoding: "utf8" }) : [];
  const files = names.map((name) => name.replaceAll("\\", "/")).filter((name) => /\.ya?ml$/.test(name));
  const unclaimed = new Set(files.filter((file) => !file.startsWith(`${PARTS}/`)).sort());
  const packs = readManifest(ROOT).packs.map((pack): Pack => {
    const game = GAMES.find((id) => pack.name.startsWith(`${id}-`));
    const folder = game ? pack.name.replace(`${game}-`, `${GAME_FOLDERS[game]}/`) : `common/${pack.name}`;
    const own = [...unclaimed].filter((file) => file.startsWith(`${folder}/`));
    const sources = own.flatMap((file): Source[] => {
      unclaimed.delete(file);
      const data = readSource(root, file, refuse);
      return data ? [{ file, game, data, kind: String(data._key).startsWith("!folders!") ? "Folder" : pack.type }] : [];
    });
    return { ...pack, sources };
  });
  for (const file of unclaimed) refuse(file, "is in no pack's folder");
  return packs;
}
