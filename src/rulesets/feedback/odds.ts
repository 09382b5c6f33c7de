import { writeChance } from "../../odds/forecast.ts";
import { distribution, HIT_LOCATIONS, LEVEL_NAMES } from "../../rules/feedback.ts";
import { roman } from "../../rules/numerals.ts";
import { chanceOf } from "../../rules/odds.ts";
import { say } from "../../text/words.ts";
import type { Odds, Setup } from "../rule-set.ts";
import { describeLevel } from "./names.ts";

export const odds: Odds<Setup & { base: number }> = {
  distribution: ({ score, base }) => distribution({ adaptation: score.value, base }),
  remark: (setup) =>
    say("SF.Odds.Critical", { chance: writeChance(chanceOf(odds.distribution(setup), (level) => level < 0)) }),
  tables: () => [
    { title: say("SF.Screen.Levels"), rows: LEVEL_NAMES.map((_, level) => [describeLevel(level), roman(level)]) },
    {
      title: say("SF.Attack.Location"),
      rows: HIT_LOCATIONS.map((key, index) => [say(`SF.Location.${key}`), index + 1]),
    },
  ],
};
