import { text } from "../models/fields.ts";
import type { Schema } from "../models/model.ts";
import { ruleSetFor, type Faces, type Outcome, type RuleSet, type Setup } from "../rulesets/rule-set.ts";
import { draw } from "../text/templates.ts";
import { CardData } from "./card.ts";
import type { Check } from "./check.ts";
import type { Choices } from "./choices.ts";
import { describeMeans, describeModifiers, describeVerdict } from "./verdict.ts";

export class CheckData extends CardData implements Check {
  declare game: string;
  declare actor: string;
  declare name: string;
  declare choices: Choices;
  declare setup: Setup;
  declare faces: Faces;
  declare difficulty: number | null;
  declare difficultyName: string;
  declare outcome: Outcome;

  static override defineSchema(): Schema {
    const { ArrayField, NumberField, ObjectField } = foundry.data.fields;
    return {
      game: text(),
      actor: text(),
      name: text(),
      choices: new ObjectField(),
      setup: new ObjectField(),
      faces: new ArrayField(new ArrayField(new NumberField())),
      difficulty: new NumberField({ required: true, initial: null }),
      difficultyName: text(),
      outcome: new ObjectField(),
    };
  }

  get ruleSet(): RuleSet {
    return ruleSetFor(this.game);
  }

  protected async drawSeen(): Promise<string> {
    const { ruleSet, setup, outcome } = this;
    return draw("cards/check", {
      game: this.game,
      ...describeMeans(ruleSet, setup),
      verdict: describeVerdict(ruleSet, outcome, this.difficulty, this.difficultyName),
      body: await draw(`${this.game}/card`, ruleSet.card(this)),
      modifiers: describeModifiers(setup),
    });
  }
}
