import { text } from "../models/fields.ts";
import type { Schema } from "../models/model.ts";
import { ruleSetFor, type Faces, type Outcome, type RuleSet, type Setup } from "../rulesets/rule-set.ts";
import { draw } from "../text/templates.ts";
import { CardData } from "./card.ts";
import type { Reference } from "./characters.ts";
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
  /** The documents that this card has been applied to. */
  declare touched: Record<string, Reference>;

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
      touched: new ObjectField(),
    };
  }

  get ruleSet(): RuleSet {
    return ruleSetFor(this.game);
  }

  /** Only its author and GMs can write to a message. */
  get canFollowUp(): boolean {
    return this.isSeen && (this.parent.isAuthor || game.user.isGM);
  }

  /** Throws the roll that the card offers. It joins this message, and so keeps its visibility. */
  async throwNext(): Promise<void> {
    const { ruleSet, setup, difficulty } = this;
    const roll = ruleSet.nextRoll(setup, this.faces, difficulty, true);
    if (!roll) return;
    await roll.evaluate({ allowInteractive: !this.parent.blind });
    const faces = [...this.faces, roll.faces];
    const system = { faces, outcome: { ...ruleSet.judge(setup, faces, difficulty), success: this.outcome.success } };
    await this.parent.update({ system, rolls: [...this.parent.rolls, roll] } as never);
  }

  protected async act(action: string, data: DOMStringMap): Promise<void> {
    await (await this.ruleSet.followUps?.())?.actions[action]?.(this, data);
  }

  protected async drawSeen(): Promise<string> {
    const { ruleSet, setup, outcome } = this;
    const body = ruleSet.card(this, this);
    return draw("cards/check", {
      game: this.game,
      ...describeMeans(ruleSet, setup),
      verdict: describeVerdict(ruleSet, outcome, this.difficulty, this.difficultyName),
      body: await draw(`${this.game}/card`, body),
      modifiers: describeModifiers(body.modifiers ?? setup.modifiers),
    });
  }
}
