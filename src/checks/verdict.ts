import type { Modifier, Weighed } from "../rules/modifiers.ts";
import { signed } from "../rules/numerals.ts";
import type { Outcome, RuleSet, Setup } from "../rulesets/rule-set.ts";
import { say } from "../text/words.ts";

export interface Verdict {
  tone: "success" | "failure" | "critical" | "open";
  text: string;
  value: string;
  quality?: string;
  against?: string;
}

export function nameDifficulty(ruleSet: RuleSet, difficulty: number | null): string {
  if (difficulty === null) return "";
  const name = ruleSet.difficulties().find(({ value }) => value === difficulty)?.name;
  return name ? `${name} (${ruleSet.write(difficulty)})` : ruleSet.write(difficulty);
}

/** Did it work, and how well. */
export function describeVerdict(
  ruleSet: RuleSet,
  outcome: Outcome,
  difficulty: number | null,
  name = nameDifficulty(ruleSet, difficulty),
): Verdict {
  const { success, critical, value, quality } = outcome;
  const tone = success ? "success" : critical ? "critical" : success === null ? "open" : "failure";
  return {
    tone,
    text: say(`SF.Verdict.${tone}`),
    value: value === null ? "" : ruleSet.write(value),
    quality,
    against: name && say("SF.Card.Against", { difficulty: name }),
  };
}

/** With what: "Robotics II" and "Ingenuity 4". */
export function describeMeans(ruleSet: RuleSet, { skill, score }: Setup): { title: string; subtitle: string } {
  const scored = `${score.name} ${score.value}`;
  if (!skill) return { title: scored, subtitle: say("SF.Card.Unskilled") };
  return { title: `${skill.name} ${ruleSet.write(skill.level)}`, subtitle: scored };
}

export function describeAmount({ value, edge }: Modifier): string {
  return [value && signed(value), edge && say(`SF.Edge.${edge}`)].filter(Boolean).join(" ");
}

export function describeModifiers(modifiers: Weighed[]): object[] {
  return modifiers.map((modifier) => {
    const { label, source, die = "action", struck } = modifier;
    const name = label || source || say("SF.Modifier.Unnamed");
    const amount = describeAmount(modifier);
    return {
      name,
      source: name === source ? "" : source,
      amount: amount === name ? "" : amount,
      die: die === "action" ? "" : say(`SF.Die.${die}`),
      struck: struck && say(`SF.Struck.${struck}`),
    };
  });
}
