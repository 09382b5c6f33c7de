import { ask } from "../apps/question.ts";
import { gameNames, ruleSetFor } from "../rulesets/rule-set.ts";
import { offeredRuleSets } from "../settings.ts";
import { asText, isBlank, wordsFor } from "../text/reading.ts";
import { Refusal, say } from "../text/words.ts";

const COMPETENCE = ["poor", "ordinary", "skilled", "elite"];

/** Even scores and one skill that stands for whatever the NPC does. Its tokens are unlinked, so each copy is its own. */
export async function createNPC(): Promise<unknown> {
  const data = await ask({
    title: say("SF.Creation.QuickNPC"),
    fields: "creation/quick-npc",
    submit: "SF.Creation.Create",
    games: gameNames(offeredRuleSets()),
    competences: wordsFor("SF.Competence", COMPETENCE),
    read({ game: type, name, competence }) {
      if (isBlank(name)) throw new Refusal("SF.Error.NeedsName");
      const ruleSet = ruleSetFor(asText(type));
      const [score, level] = ruleSet.yardsticks.competence[COMPETENCE.indexOf(asText(competence))] ?? [];
      return {
        type,
        name: asText(name).trim(),
        system: { [ruleSet.scoreField.path]: Object.fromEntries(ruleSet.scoreNames().map(({ key }) => [key, score])) },
        items: [{ name: say("SF.Creation.Trade"), type: ruleSet.itemTypes[0], system: { level } }],
        prototypeToken: { actorLink: false },
      };
    },
  });
  return data && Actor.implementation.create(data as never, { renderSheet: true });
}
