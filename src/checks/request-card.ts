import type { Visibility } from "../compat/visibility.ts";
import { flag, maybeNumber, text } from "../models/fields.ts";
import type { Schema } from "../models/model.ts";
import { ruleSetFor, type Outcome } from "../rulesets/rule-set.ts";
import { draw } from "../text/templates.ts";
import { CardData } from "./card.ts";
import type { Place } from "./characters.ts";
import type { Options } from "./choices.ts";
import { answerFor, landedReplies } from "./replies.ts";
import { describeOpenSeat } from "./seats.ts";
import { describeVerdict } from "./verdict.ts";

export interface Seat extends Place {
  /** Known at once, for a check that throws no dice. */
  outcome?: Outcome;
  lacks?: string;
}

export interface Request {
  game: string;
  /** The suggested skill's name, which each character looks up among their own. */
  skill: string;
  scoreName: string;
  /** What each answer starts from. */
  options: Options;
  difficulty: number | null;
  difficultyName: string;
  hideDifficulty: boolean;
  visibility: Visibility;
  seats: Seat[];
}

/** The GM's request for a check. Its rows are worked out from the answers, so nobody has to edit it. */
export class RequestData extends CardData implements Request {
  declare game: string;
  declare skill: string;
  declare scoreName: string;
  declare options: Options;
  declare difficulty: number | null;
  declare difficultyName: string;
  declare hideDifficulty: boolean;
  declare visibility: Visibility;
  declare seats: Seat[];

  static override defineSchema(): Schema {
    const { ArrayField, ObjectField } = foundry.data.fields;
    return {
      game: text(),
      skill: text(),
      scoreName: text(),
      options: new ObjectField(),
      difficulty: maybeNumber(),
      difficultyName: text(),
      hideDifficulty: flag(),
      visibility: text("public"),
      seats: new ArrayField(new ObjectField()),
    };
  }

  protected async act(_action: string, { seat }: DOMStringMap, event: MouseEvent): Promise<void> {
    await (await import("./requests.ts")).answerRequest(this, Number(seat), event);
  }

  protected drawSeen(): Promise<string> {
    const { parent, game: gameId, skill, scoreName, hideDifficulty } = this;
    const replies = landedReplies(parent);
    const rows = this.seats.map((who, seat) => {
      const { name, outcome, lacks } = who;
      if (outcome) return { name, lacks, verdict: describeVerdict(ruleSetFor(gameId), outcome, null) };
      const answer = answerFor(replies, who, seat);
      if (!answer) return describeOpenSeat(parent, who, seat);
      return answer.isSeen ? { name, lacks: answer.lacks, verdict: answer.verdict } : { name };
    });
    const difficulty = hideDifficulty && !game.user.isGM ? "" : this.difficultyName;
    const passive = this.seats.some(({ outcome }) => outcome);
    return draw("cards/request", {
      game: gameId,
      skill,
      scoreName,
      difficulty,
      hideDifficulty,
      passive,
      rows,
      waiting: rows.filter((row) => "open" in row).length,
    });
  }
}
