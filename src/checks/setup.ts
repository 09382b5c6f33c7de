import type { SystemActor } from "../documents/actor.ts";
import type { Setup } from "../rulesets/rule-set.ts";
import { readNamed } from "../text/reading.ts";
import { Refusal, say } from "../text/words.ts";
import type { Terms } from "./check.ts";
import { readModifiers, type Choices } from "./choices.ts";
import { gatherModifiers } from "./situations.ts";

/** Reads the numbers for a check off the actor. It throws no dice and writes nothing. */
export function setUp(actor: SystemActor, choices: Choices, { reply }: Terms = {}): Setup {
  const item = actor.skills.find(({ id }) => id === choices.item);
  const house = choices.house ? [{ label: say("SF.Dialog.House"), value: choices.house }] : [];
  const basis = {
    score: readNamed(choices.using, say(`SF.Game.${actor.type}.Score`), actor.scores),
    skill: item ? { name: item.name, level: item.system.level } : null,
    modifiers: [...readModifiers(gatherModifiers(actor, choices.ticked, item?.name)), ...choices.modifiers, ...house],
  };
  const setup = actor.ruleSet.setUp(basis, choices, actor);
  if ((choices.opponent || reply) && !actor.ruleSet.nextRoll(setup, [], null)) throw new Refusal("SF.Error.NeedsDice");
  return setup;
}
