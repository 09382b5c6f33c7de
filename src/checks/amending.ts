import { difficultyField } from "../apps/check-fields.ts";
import { ask } from "../apps/question.ts";
import { wordsFor } from "../text/reading.ts";
import { say } from "../text/words.ts";
import type { CheckData } from "./check-card.ts";
import { summarise, type Check } from "./check.ts";
import { readDifficulty } from "./choices.ts";
import { repliesTo } from "./replies.ts";
import { throwDice } from "./throwing.ts";
import { nameDifficulty } from "./verdict.ts";

interface Amendment extends Partial<Pick<Check, "difficulty" | "difficultyName" | "hideDifficulty">> {
  /** The GM's own verdict, or null for that of the dice. */
  ruling?: boolean | null;
  granted?: boolean;
}

const rulingOn = (card: CheckData): boolean | null => (card.overruled ? card.outcome.success : null);

/** Judges a card anew. Any dice that this calls for join the same message, and so keep its visibility. */
export async function rejudge(card: CheckData, amendment: Amendment): Promise<void> {
  const { ruling: ruled, granted, ...changes } = amendment;
  const thrown = card.faces.length;
  const { rolls, faces } = await throwDice(
    { ...(card._source as Check), ...changes },
    { blind: card.parent.blind, granted },
  );

  // Manual dice take time. If someone else has thrown meanwhile, theirs stand; if the GM has ruled, so does that.
  const current = card.parent.system as unknown as CheckData;
  if (current.faces.length > thrown) return granted ? undefined : rejudge(current, amendment);
  const ruling = ruled === undefined ? rulingOn(current) : ruled;
  const check = { ...(current._source as Check), ...changes };
  const judged = card.ruleSet.judge(check.setup, faces, check.difficulty);
  const outcome = { ...judged, success: ruling ?? judged.success };
  const system = { ...changes, faces, outcome, overruled: ruling !== null };
  const added = rolls.length ? { rolls: [...card.parent.rolls, ...rolls] } : {};
  await card.parent.update({ system, content: summarise({ ...check, ...system }), ...added } as never);
}

export async function amend(card: CheckData): Promise<void> {
  const { ruleSet, opponent } = card;
  const wins = (key: string, name: string): object => ({ key, name: say("SF.Contest.won", { name }) });
  const amendment = await ask({
    title: say("SF.Amend.Title"),
    fields: "dialogs/amend",
    difficulty: !opponent && difficultyField(ruleSet, card.difficulty),
    hideDifficulty: card.hideDifficulty,
    verdicts: opponent
      ? [wins("success", card.name), wins("failure", opponent.name)]
      : wordsFor("SF.Verdict", ["success", "failure"]),
    ruling: card.overruled && (card.outcome.success ? "success" : "failure"),
    read(values): Amendment {
      const difficulty = readDifficulty(ruleSet, values.difficulty);
      const difficultyName = difficulty === card.difficulty ? card.difficultyName : nameDifficulty(ruleSet, difficulty);
      return {
        difficulty,
        difficultyName,
        hideDifficulty: !!values.hideDifficulty,
        ruling: values.ruling ? values.ruling === "success" : null,
      };
    },
  });
  // The message may have been updated while the form was open.
  if (amendment) await rejudge(card.parent.system as unknown as CheckData, amendment);
}

/** Shows a hidden roll to everyone, and with a contest, its answers too. */
export async function reveal(card: CheckData): Promise<void> {
  const hidden = [card, ...repliesTo(card.parent)].filter(({ parent }) => parent.whisper.length);
  await ChatMessage.implementation.updateDocuments(
    hidden.map(({ parent }) => ({ _id: parent.id, whisper: [], blind: false })),
  );
}
