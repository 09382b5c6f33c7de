import { reason } from "../command.ts";
import { configFor } from "../table/core/config.ts";
import { type Data, deepClone } from "../table/core/objects.ts";
import { childKey } from "./resolve.ts";
import { childrenOf, COLLECTIONS, GAMES, type Pack, type Refuse, type Source } from "./sources.ts";

/** Foundry clamps, rounds and drops without a word, so whatever it would alter is a mistake in the source. */
function alterations(given: unknown, cleaned: unknown, path: string): string[] {
  if (cleaned === undefined) return [`${path} is not in the data model, and would be dropped`];
  if (given && cleaned && typeof given === "object" && typeof cleaned === "object") {
    return Object.entries(given).flatMap(([key, value]) =>
      alterations(value, (cleaned as Data)[key], `${path}.${key}`),
    );
  }
  // A YAML block ends in a line break, which is harmless.
  const same = (typeof given === "string" ? given.trim() : given) === cleaned;
  return same ? [] : [`${path} would be changed from ${JSON.stringify(given)} to ${JSON.stringify(cleaned)}`];
}

function modelProblems(kind: string, data: Data): string[] {
  try {
    return alterations(
      data.system ?? {},
      configFor(kind).documentClass.checked(deepClone(data)).system ?? {},
      "system",
    );
  } catch (error) {
    return [reason(error)];
  }
}

/** Documents inside an Adventure have no key to check. */
function problemsOf(kind: string, data: Data, key?: string): string[] {
  const problems = /^[a-zA-Z0-9]{16}$/.test(typeof data._id === "string" ? data._id : "")
    ? modelProblems(kind, data)
    : [`the _id ${JSON.stringify(data._id)} is not 16 letters or digits`];
  if (key && data._key !== key) problems.push(`${data._key ? "has the wrong _key" : "has no _key"}: write "${key}"`);
  const seen = new Set<string>();
  for (const child of childrenOf(kind, data)) {
    const place = `${child.field}.${String(child.data._id)}`;
    if (seen.has(place)) problems.push(`${place} is repeated`);
    seen.add(place);
    const inner = problemsOf(child.kind, child.data, key && childKey(key, child.field, child.data._id));
    problems.push(...inner.map((problem) => `${place}: ${problem}`));
  }
  return problems;
}

function refuseRepeats(sources: Source[], refuse: Refuse): void {
  for (const source of sources) {
    const first = sources.find(({ data }) => data._id === source.data._id);
    if (first !== source) refuse(source.file, `the _id ${String(source.data._id)} is repeated from ${first?.file}`);
  }
}

/** Whether a document is there whenever one of this game is. */
export function comesWith(source: Source, game?: string): boolean {
  return !source.game || source.game === game;
}

function refuseLostFolders(sources: Source[], refuse: Refuse): void {
  const folders = sources.filter(({ kind }) => kind === "Folder");
  for (const { file, kind, data, game } of sources.filter(({ data }) => data.folder)) {
    const type = kind === "Folder" ? data.type : kind;
    if (
      !folders.some((folder) => folder.data._id === data.folder && folder.data.type === type && comesWith(folder, game))
    )
      refuse(file, `its folder ${String(data.folder)} is missing, or is for another kind of document or game`);
  }
}

/** Checks ids, keys, folders and data models. */
export function checkDocuments(packs: Pack[], refuse: Refuse): void {
  const all = packs.flatMap(({ sources }) => sources);
  refuseRepeats(all, refuse);
  for (const { sources } of packs) refuseLostFolders(sources, refuse);
  for (const { file, kind, data, contents = [] } of all) {
    for (const problem of problemsOf(kind, data, `!${COLLECTIONS[kind]}!${String(data._id)}`)) refuse(file, problem);
    refuseRepeats(contents, refuse);
    refuseLostFolders(contents, refuse);
    for (const entry of contents) {
      const problems = problemsOf(entry.kind, entry.data);
      if (entry.game && !GAMES.includes(entry.game)) problems.push(`there is no game "${entry.game}"`);
      for (const problem of problems) refuse(entry.file, `${String(entry.data.name)}: ${problem}`);
    }
  }
}
