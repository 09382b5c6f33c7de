import { withVisibility } from "../compat/visibility.ts";
import type { SystemActor } from "../documents/actor.ts";
import type { RuleSet, Setup } from "../rulesets/rule-set.ts";
import { wantsDialog } from "../settings.ts";
import { ID } from "../system.ts";
import { Refusal } from "../text/words.ts";
import { summarise, type Check } from "./check.ts";
import type { CheckRoll } from "./check-roll.ts";
import { readChoices, type Choices, type Options } from "./choices.ts";
import { setUp } from "./setup.ts";
import { nameDifficulty } from "./verdict.ts";

/** The one way to a check: configure, roll, post. Resolves to null when the user or a hook cancels. */
export async function rollCheck(actor: SystemActor, options: Options): Promise<ChatMessage.Implementation | null> {
  if (!actor.isOwner) throw new Refusal("SF.Error.NotOwner", { name: actor.name });
  const asked = readChoices(actor, options);
  const chosen =
    (options.dialog ?? wantsDialog())
      ? await (await import("../apps/roll-dialog.ts")).RollDialog.ask(actor, asked)
      : asked;
  if (!chosen || !Hooks.call(`${ID}.preCheck`, actor, chosen)) return null;

  // A hook may have changed the choices, so they are read once more.
  const choices = readChoices(actor, { ...chosen });
  const message = await rollAndPost(actor.ruleSet, setUp(actor, choices), choices, actor);
  if (message) Hooks.callAll(`${ID}.check`, actor, message);
  return message;
}

async function rollAndPost(
  ruleSet: RuleSet,
  setup: Setup,
  choices: Choices,
  actor: SystemActor,
): Promise<ChatMessage.Implementation | null> {
  const { difficulty, visibility } = choices;
  const rolls: CheckRoll[] = [];
  const faces: number[][] = [];
  for (let roll; (roll = ruleSet.nextRoll(setup, faces, difficulty));) {
    await roll.evaluate({ allowInteractive: visibility !== "blind" });
    rolls.push(roll);
    faces.push(roll.faces);
  }

  const speaker = ChatMessage.implementation.getSpeaker({ actor, token: actor.token ?? undefined });
  const system: Check = {
    game: ruleSet.id,
    actor: actor.uuid,
    name: speaker.alias ?? actor.name,
    choices,
    setup,
    faces,
    difficulty,
    difficultyName: nameDifficulty(ruleSet, difficulty),
    outcome: ruleSet.judge(setup, faces, difficulty),
  };
  const data = {
    type: "check",
    speaker,
    system,
    rolls,
    content: summarise(system),
    sound: rolls.length ? CONFIG.sounds.dice : null,
  };
  return (await ChatMessage.implementation.create(withVisibility(data, visibility) as never)) ?? null;
}
