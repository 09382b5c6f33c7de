import type { SystemActor } from "../documents/actor.ts";
import { wantsDialog } from "../settings.ts";
import { asText, isBlank } from "../text/reading.ts";
import { Refusal, say } from "../text/words.ts";
import { party, placeFor, readActor, requireDocument, requireSameGame } from "./characters.ts";
import { oneLine } from "./check.ts";
import { findSkill, readChoices, type Options } from "./choices.ts";
import { requireKnownOptions } from "./known-options.ts";
import { post, rollCheck, type Posted } from "./pipeline.ts";
import { requireSeatOpen } from "./replies.ts";
import type { Request, RequestData, Seat } from "./request-card.ts";
import { setUp } from "./setup.ts";
import { nameDifficulty } from "./verdict.ts";

const MOST_SEATS = 50;

/** Asks characters for a check. With `dialog`, the options only fill in the GM's form. */
export async function requestCheck({ dialog, ...options }: Options = {}): Posted {
  if (!game.user.isGM) throw new Refusal("SF.Request.OnlyGM");
  requireKnownOptions(options, ["actors", "skill"]);
  const request = dialog ? await (await import("../apps/request-dialog.ts")).askRequest(options) : readRequest(options);
  if (!request) return null;
  const { skill, scoreName, hideDifficulty, difficultyName, seats } = request;
  const content = oneLine(
    say("SF.Request.Title"),
    skill,
    scoreName,
    hideDifficulty ? "" : difficultyName,
    ...seats.map(({ name }) => name),
  );
  return post({ type: "request", system: request, content }, seats.some(({ outcome }) => outcome) ? "gm" : "public");
}

export function readAsked(input: unknown): SystemActor[] {
  return [...new Set([input].flat().map(readActor))];
}

export function readRequest({ actors: asked, skill: named, hideDifficulty, ...options }: Options): Request {
  const actors = asked ? readAsked(asked) : party();
  const [first] = actors;
  if (!first) throw new Refusal("SF.Request.Nobody");
  if (actors.length > MOST_SEATS) throw new Refusal("SF.Request.TooMany", { most: MOST_SEATS });
  for (const actor of actors) requireSameGame(first, actor);

  const { ruleSet } = first;
  const typed = isBlank(named) ? "" : asText(named).trim();
  const skill = actors.map((actor) => actor.items.get(findSkill(actor, typed) ?? "")?.name).find(Boolean) ?? typed;
  const { difficulty, visibility, using, house, modifiers } = readChoices(first, { visibility: "public", ...options });
  if (visibility === "self") throw new Refusal("SF.Request.NotSelf");
  const start = {
    ...Object.fromEntries(ruleSet.options.map((key) => [key, options[key]])),
    using: isBlank(options.using) ? null : using,
    house,
    modifiers,
    ticked: options.ticked,
  };

  const seats = actors.map((actor): Seat => {
    const setup = setUp(actor, readChoices(actor, { ...start, item: findSkill(actor, skill) }));
    if (ruleSet.nextRoll(setup, [], null)) return placeFor(actor);
    return { ...placeFor(actor), outcome: ruleSet.judge(setup, [], difficulty), lacks: setup.skill ? "" : skill };
  });
  return {
    game: ruleSet.id,
    skill,
    scoreName: ruleSet.scoreNames().find(({ key }) => key === start.using)?.name ?? "",
    options: start,
    difficulty,
    difficultyName: nameDifficulty(ruleSet, difficulty),
    hideDifficulty: !!hideDifficulty && difficulty !== null,
    visibility,
    seats,
  };
}

export async function answerRequest(request: RequestData, seat: number, event: MouseEvent): Promise<void> {
  const { parent: message, skill, difficulty, visibility, hideDifficulty } = request;
  const who = request.seats[seat] as Seat;
  const actor = requireDocument(who);
  const item = findSkill(actor, skill);
  await rollCheck(
    actor,
    { ...request.options, item, dialog: wantsDialog(event) },
    {
      reply: { to: message.id ?? "", seat, round: 1 },
      fixed: { difficulty, visibility, opponent: null },
      hideDifficulty,
      lacks: item ? "" : skill,
      requireOpen: () => requireSeatOpen(message, who, seat),
    },
  );
}
