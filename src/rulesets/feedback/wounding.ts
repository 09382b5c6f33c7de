import { ask } from "../../apps/question.ts";
import { knownActors, lookUp, nameOf, readActor, requireDocument, targetedActors } from "../../checks/characters.ts";
import type { CheckData } from "../../checks/check-card.ts";
import { contestAnsweredBy } from "../../checks/contest.ts";
import { changeOnce } from "../../checks/once.ts";
import type { SystemActor } from "../../documents/actor.ts";
import { HIT_LOCATIONS } from "../../rules/feedback.ts";
import { wantsDialog } from "../../settings.ts";
import { asText, isBlank, wordsFor } from "../../text/reading.ts";
import { Refusal, say } from "../../text/words.ts";
import type { CardButtons } from "../rule-set.ts";
import { locationOf, woundFrom, type Attack } from "./attack.ts";
import { checkForShock } from "./wound.ts";

async function recordWound(card: CheckData): Promise<void> {
  const attack = card.setup as Attack;
  const meant =
    lookUp(card.opponent?.uuid ?? contestAnsweredBy(card)?.actor ?? attack.target ?? "") ?? targetedActors()[0];
  const targets = [...new Set([meant, ...knownActors()])].filter(
    (actor): actor is SystemActor => actor?.type === card.game,
  );
  const answer = await ask({
    title: say("SF.Attack.Record"),
    fields: "feedback/wound",
    game: card.game,
    targets: targets.map((actor) => ({ key: actor.uuid, name: nameOf(actor) })),
    target: meant?.uuid,
    locations: wordsFor("SF.Location", HIT_LOCATIONS),
    source: { location: locationOf(attack, card.faces), weapon: attack.weapon },
    read({ target, system }) {
      if (isBlank(target)) throw new Refusal("SF.Attack.NeedsTarget");
      return { target: readActor(target), wound: system as Record<string, unknown> };
    },
  });
  if (answer) await changeOnce(card, answer.target, answer.wound);
}

export const buttons: CardButtons = {
  async change(card, target, { undo, ...wound }, asker) {
    if (!asker.isGM) throw new Refusal("SF.Error.NeedsGM", { name: target.name });
    const recorded = woundFrom(card, target as SystemActor);
    if (undo) {
      await recorded?.delete();
      return;
    }
    if (recorded) throw new Refusal("SF.Error.AlreadyApplied", { name: nameOf(target) });
    const place = { location: say(`SF.Location.${asText(wound.location)}`), severity: asText(wound.severity).trim() };
    const name = say(place.severity ? "SF.Attack.WoundName" : "SF.Attack.PlainWoundName", place);
    await Item.implementation.create({ type: "wound", name, system: { ...wound, card: card.parent.id } } as never, {
      parent: target as SystemActor,
    });
  },

  actions: {
    recordWound,
    shock: ({ parent }, { uuid = "", name = "" }, event) =>
      checkForShock(requireDocument({ uuid, name }), wantsDialog(event), parent.whisper.length ? "gm" : undefined),
  },
};
