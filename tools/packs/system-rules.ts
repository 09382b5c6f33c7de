import { join } from "node:path";
import { pathToFileURL } from "node:url";
import english from "../../lang/en.json" with { type: "json" };
import { loadDataModels } from "../data-models.ts";
import { readManifest, ROOT } from "../project.ts";
import { configFor } from "../table/core/config.ts";
import { addTranslations } from "../table/core/i18n.ts";
import * as core from "../table/core/index.ts";
import { GAMES } from "./sources.ts";

/** Reads the text of a `[[/check …]]` link as one game would, or throws the reason it cannot. */
export type LinkReader = (text: string, game: string) => core.Data;

// A computed path keeps src/, which needs Foundry's types, out of the tools' type check.
function load<T>(path: string): Promise<T> {
  return import(/* @vite-ignore */ pathToFileURL(join(ROOT, "src", path)).href) as Promise<T>;
}

/** Sets up the system's own data models and link grammar in Node, under the default house rules. */
export async function loadSystem(skillsOf: (game: string) => string[]): Promise<LinkReader> {
  for (const kind of Object.values(core).filter((value) => core.Document.isPrototypeOf(value))) {
    const documentClass = kind as typeof core.Document;
    configFor(documentClass.documentName).documentClass = documentClass;
  }
  for (const [name, models] of Object.entries(await loadDataModels())) configFor(name).dataModels = models;
  Object.assign(core.game, { system: readManifest(ROOT) });
  addTranslations(english);
  Object.assign(globalThis, { CONFIG: core.CONFIG, game: { i18n: core.game.i18n, settings: { get: () => ({}) } } });

  type Calls = Record<string, (...args: unknown[]) => core.Data>;
  const { registerRuleSet, ruleSetFor } = await load<Calls>("rulesets/rule-set.ts");
  const { keyword, vocabularyFor } = await load<Calls>("shortcuts/vocabulary.ts");
  const { parseWithAnySkill } = await load<Calls>("shortcuts/grammar.ts");
  for (const game of GAMES) registerRuleSet!((await load<core.Data>(`rulesets/${game}/index.ts`))[`${game}RuleSet`]);
  const shared = ["hidden", "opposed"].map((word) => keyword!(word, word, true));
  return (text, game) => {
    // Any skill may be named. Knowing the usual ones makes a refusal blame the right word.
    const skills = skillsOf(game).map((name) => keyword!(name, "skill"));
    return parseWithAnySkill!(text, vocabularyFor!(ruleSetFor!(game), [], [...shared, ...skills]));
  };
}
