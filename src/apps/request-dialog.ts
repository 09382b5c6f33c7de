import { nameOf, party, skillNames, targetedActors } from "../checks/characters.ts";
import { readDifficulty, type Options } from "../checks/choices.ts";
import type { Request } from "../checks/request-card.ts";
import { readAsked, readRequest } from "../checks/requests.ts";
import { draw } from "../text/templates.ts";
import { Refusal, say } from "../text/words.ts";
import { difficultyField, visibilityNames } from "./check-fields.ts";
import { ask, pickGame } from "./question.ts";

export async function askRequest(options: Options): Promise<Request | null> {
  const named = options.actors ? readAsked(options.actors) : targetedActors();
  const chosen = named.length ? named : party();
  if (!chosen.length) throw new Refusal("SF.Request.Nobody");
  const ruleSet = await pickGame(chosen.map((actor) => actor.ruleSet));
  if (!ruleSet) return null;

  const actors = [...new Set([...chosen, ...party()])].filter((actor) => actor.ruleSet === ruleSet);
  return ask({
    title: say("SF.Request.Title"),
    fields: "dialogs/request",
    submit: "SF.Request.Send",
    game: ruleSet.id,
    options,
    actors: actors.map((actor) => ({ name: nameOf(actor), ticked: chosen.includes(actor) })),
    skills: skillNames(actors),
    scores: ruleSet.scoreNames(),
    difficulty: difficultyField(ruleSet, readDifficulty(ruleSet, options.difficulty)),
    visibilities: visibilityNames().filter(({ key }) => key !== "self"),
    own: ruleSet.request && (await draw(`${ruleSet.id}/request`, { choices: options, ...ruleSet.request() })),
    read: (values) =>
      readRequest({ ...options, ...values, actors: actors.filter((_, index) => values[`actor${index}`]) }),
  });
}
