import { lookUp, nameOf } from "../checks/characters.ts";
import type { Terms } from "../checks/check.ts";
import { findSkill, readChoices, type Choices } from "../checks/choices.ts";
import { setUp } from "../checks/setup.ts";
import { describeMeans } from "../checks/verdict.ts";
import type { RuleSet, Setup } from "../rulesets/rule-set.ts";
import { say } from "../text/words.ts";
import { forecast, forecastContest, maySeeOdds } from "./forecast.ts";

/** The odds that this user may see before a roll, if any. */
export async function previewOdds(
  ruleSet: RuleSet,
  setup: Setup,
  choices: Choices,
  { hideDifficulty, rival }: Terms,
): Promise<object | undefined> {
  if (hideDifficulty || !maySeeOdds()) return undefined;
  const odds = await ruleSet.odds();
  const uuid = rival?.uuid ?? choices.opponent;
  if (!uuid) return forecast(ruleSet, odds, setup, choices.difficulty);

  const opponent = lookUp(uuid);
  if (!opponent?.testUserPermission(game.user, "OBSERVER")) return undefined;
  const name = nameOf(opponent);
  const ours = odds.distribution(setup);
  if (typeof rival?.value === "number") {
    return forecastContest(
      ours,
      [{ value: rival.value, chance: 1 }],
      say("SF.Odds.AgainstRoll", { name, value: ruleSet.write(rival.value) }),
    );
  }
  // The opponent has yet to choose, so they are taken to answer in kind.
  const theirs = setUp(
    opponent,
    readChoices(opponent, { item: findSkill(opponent, setup.skill?.name ?? ""), using: choices.using }),
  );
  return forecastContest(
    ours,
    odds.distribution(theirs),
    say("SF.Odds.AgainstGuess", { name, ...describeMeans(ruleSet, theirs) }),
  );
}
