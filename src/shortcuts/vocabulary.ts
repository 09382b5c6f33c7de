import { situationsFor } from "../checks/situations.ts";
import { VISIBILITIES } from "../compat/visibility.ts";
import type { SystemActor } from "../documents/actor.ts";
import { gameNames, type RuleSet } from "../rulesets/rule-set.ts";
import type { Vocabulary, Word } from "./grammar.ts";

export function keyword(name: string, sets: string, value: unknown = name): Word {
  return { name, sets, value, whole: true };
}

/** What a command about these characters can name. They all play the one game. */
export function vocabularyFor(ruleSet: RuleSet, actors: SystemActor[], more: Word[] = []): Vocabulary {
  const boxes = [...(ruleSet.situations?.() ?? []), ...actors.flatMap(situationsFor)];
  const words: Word[] = [
    ...actors.flatMap(({ skills }) => skills.map(({ name }) => ({ name, sets: "skill", value: name }))),
    ...ruleSet.scoreNames().map(({ key, name }) => ({ name, sets: "using", value: key })),
    ...boxes.map(({ key, modifier, steps }) => ({
      ...keyword(modifier.label || modifier.source || key, "ticks", key),
      steps: steps ?? (modifier.value ? [modifier.value] : []),
    })),
    ...(ruleSet.keywords?.(actors) ?? []).map(([name, sets, value]) => keyword(name, sets, value)),
    ...VISIBILITIES.map((name) => keyword(name, "visibility")),
    ...gameNames().map(({ key, name }) => keyword(name, "game", key)),
    ...more,
  ];
  return {
    words,
    difficulties: ruleSet.difficulties().map(({ name, value }) => ({ name, sets: "difficulty", value })),
  };
}
