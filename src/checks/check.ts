import { ruleSetFor, type Played } from "../rulesets/rule-set.ts";
import type { Choices } from "./choices.ts";
import { describeMeans, describeVerdict } from "./verdict.ts";

/** All that a check's message stores. It names documents by UUID and embeds none. */
export interface Check extends Played {
  game: string;
  actor: string;
  name: string;
  choices: Choices;
  difficulty: number | null;
  difficultyName: string;
}

/** The message's `content`: one readable line, for exported logs. */
export function summarise(check: Check): string {
  const ruleSet = ruleSetFor(check.game);
  const { title, subtitle } = describeMeans(ruleSet, check.setup);
  const { text, value, against } = describeVerdict(ruleSet, check.outcome, check.difficulty, check.difficultyName);
  return `<p>${foundry.utils.escapeHTML([title, subtitle, value, against, text].filter(Boolean).join(" · "))}</p>`;
}
