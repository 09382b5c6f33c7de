import type { Choices, Options } from "../checks/choices.ts";
import type { CheckRoll } from "../checks/check-roll.ts";
import type { SystemActor } from "../documents/actor.ts";
import type { Modifier, Weighed } from "../rules/modifiers.ts";
import type { Named } from "../text/reading.ts";

/** An Adaptation or attribute, or a named difficulty. */
export interface Rated extends Named {
  value: number;
}

/** What every game starts a check from. */
export interface Basis {
  score: Rated;
  skill: { name: string; level: number } | null;
  modifiers: Modifier[];
}

/** The numbers and names that a check is rolled with. Its card keeps them, so later changes never alter it. */
export interface Setup extends Basis {
  modifiers: Weighed[];
}

export interface Outcome {
  /** The level or the total; null when nothing was rolled or added up. */
  value: number | null;
  success: boolean | null;
  critical?: boolean;
  /** How well it went, in words. */
  quality?: string;
}

/** The faces of each roll of a check, in order. */
export type Faces = number[][];

/** A check as its card stores it. */
export interface Played<S extends Setup = Setup> {
  setup: S;
  faces: Faces;
  outcome: Outcome;
}

/**
 * One game. Its templates are `templates/<id>/card.hbs`, `dialog.hbs` and `details.hbs`, and its actor type is its id.
 * `S` is what it adds to a setup, and `C` what it adds to a check's choices.
 */
export interface RuleSet<S extends Setup = Setup, C extends object = object> {
  id: string;
  /** The item types that its characters hold, in the order of the sheet. */
  itemTypes: string[];
  /** Where below `system` the scores are stored, and the limits of one. */
  scoreField: { path: string; min: number; max: number };

  scoreNames(): Named[];
  /** The words beside a score on the sheet. */
  describeScore(value: number, actor: SystemActor): string;
  /** The words beside a skill's level. */
  describeLevel(level: number): string;
  /** A level, total or difficulty in the game's own numerals. */
  write(value: number): string;
  difficulties(): Rated[];

  /** Reads and checks the options that only this game has. */
  choose(actor: SystemActor, options: Options): C;
  setUp(basis: Basis, choices: Choices & C, actor: SystemActor): S;
  /** The next roll to throw, given those thrown so far, or null when there is none. */
  nextRoll(setup: S, faces: Faces, difficulty: number | null): CheckRoll | null;
  judge(setup: S, faces: Faces, difficulty: number | null): Outcome;

  /** The contexts of its three templates. */
  card(played: Played<S>): object;
  dialog(actor: SystemActor): object;
  details(actor: SystemActor): object;
}

const ruleSets = new Map<string, RuleSet>();

export function registerRuleSet(ruleSet: RuleSet): void {
  ruleSets.set(ruleSet.id, ruleSet);
}

export function allRuleSets(): RuleSet[] {
  return [...ruleSets.values()];
}

export function ruleSetFor(type: string): RuleSet {
  const ruleSet = ruleSets.get(type);
  if (!ruleSet) throw new Error(game.i18n.format("SF.Error.NoRuleSet", { type }));
  return ruleSet;
}
