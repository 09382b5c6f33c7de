import { ruleSetFor, type Played } from "../rulesets/rule-set.ts";
import type { Place } from "./characters.ts";
import type { Choices } from "./choices.ts";
import { describeMeans, describeVerdict } from "./verdict.ts";

/** Which place on a contest or request card a check answers. */
export interface Reply {
  to: string;
  seat: number;
  round: number;
}

/** What a contest or request settles for the one who answers it. */
export interface Terms {
  reply?: Reply;
  hideDifficulty?: boolean;
  /** A skill that was asked for, and that the character lacks. */
  lacks?: string;
  /** The other side of a contest, and what they rolled if this user has seen it. */
  rival?: { uuid: string; value?: number | null };
  /** Choices that the dialog does not offer. */
  fixed?: Partial<Choices>;
  /** Throws a Refusal if the answer is no longer wanted. */
  requireOpen?(): void;
}

export interface Judged extends Played {
  difficulty: number | null;
  difficultyName: string;
}

/** All that a check's message stores. It names documents by UUID and embeds none. */
export interface Check extends Judged {
  game: string;
  actor: string;
  name: string;
  choices: Choices;
  hideDifficulty: boolean;
  byHand: boolean;
  overruled?: boolean;
  lacks: string;
  opponent: Place | null;
  reply: Reply | null;
}

/** A check as players may know it. The dice's verdict would give a hidden difficulty away; the GM's ruling does not. */
export function withoutSecrets(check: Check): Judged {
  const { setup, faces } = check;
  if (!check.hideDifficulty) return check;
  const open = ruleSetFor(check.game).judge(setup, faces, null);
  const outcome = check.overruled ? { ...open, success: check.outcome.success } : open;
  return { setup, faces, outcome, difficulty: null, difficultyName: "" };
}

/** A message's `content`: one readable line, for exported logs. */
export function oneLine(...parts: (string | undefined)[]): string {
  return `<p>${foundry.utils.escapeHTML(parts.filter(Boolean).join(" · "))}</p>`;
}

export function summarise(check: Check): string {
  const ruleSet = ruleSetFor(check.game);
  const { title, subtitle } = describeMeans(ruleSet, check.setup);
  const { outcome, difficulty, difficultyName } = withoutSecrets(check);
  const { text, value, against } = describeVerdict(ruleSet, outcome, difficulty, difficultyName);
  return oneLine(title, subtitle, value, against, text);
}
