import { pick } from "../../apps/question.ts";
import { lookUp, referTo, requireDocument, targetedActors } from "../../checks/characters.ts";
import type { CheckData } from "../../checks/check-card.ts";
import { changeOnce, type Change } from "../../checks/once.ts";
import type { SystemActor } from "../../documents/actor.ts";
import type { SystemItem } from "../../documents/item.ts";
import { taken } from "../../rules/composed.ts";
import { attempt, Refusal, say } from "../../text/words.ts";
import type { CardButtons } from "../rule-set.ts";
import type { Pool, PoolHolder } from "./models.ts";
import type { ComposedChoices, ComposedOutcome } from "./setup.ts";

type Pools = PoolHolder & Record<PoolHolder["poolKey"], Pool>;

/** The pool and the card's receipt change in one update, so that no reload or second click can come between them. */
async function changePool(card: CheckData, holder: SystemActor | SystemItem, { undo }: Change): Promise<void> {
  const system = holder.system as unknown as Pools & { _source: Pools };
  const { poolKey, _source: stored } = system;
  const { value } = stored[poolKey];
  const receipt = stored.applied.find((entry) => entry.card === card.parent.id);
  const write = (left: number, applied: object[]): Promise<unknown> =>
    holder.update({ system: { [poolKey]: { value: left }, applied } } as never);

  if (undo) {
    const most = Math.max(system[poolKey].max, value);
    if (receipt)
      await write(
        Math.min(value + receipt.taken, most),
        stored.applied.filter((entry) => entry !== receipt),
      );
    return;
  }
  if (receipt) throw new Refusal("SF.Error.AlreadyApplied", { name: referTo(holder).name });
  const { effect, success }: ComposedOutcome = card.outcome;
  if (typeof effect !== "number" || success === false) throw new Refusal("SF.Composed.NoEffect");
  const amount = taken(value, effect);
  await write(value - amount, [...stored.applied, { card: card.parent.id, taken: amount, left: value - amount }]);
}

async function chooseProject(card: CheckData): Promise<SystemItem | null> {
  const { project } = card.choices as Partial<ComposedChoices>;
  if (project) return requireDocument<SystemItem>({ uuid: project, name: say("SF.Composed.TheProject") });
  const shared = game.items.filter(
    (item) => item.type === ("project" as string) && item.testUserPermission(game.user, "OBSERVER"),
  );
  const projects = [...(lookUp(card.actor)?.itemsOf("project") ?? []), ...(shared as SystemItem[])];
  if (!projects.length) throw new Refusal("SF.Composed.NoProject");
  return pick(say("TYPES.Item.project"), projects);
}

export const buttons: CardButtons = {
  change: changePool,
  actions: {
    async applyGuard(card) {
      const targets = targetedActors();
      if (!targets.length) throw new Refusal("SF.Error.NoTarget");
      for (const target of targets) {
        await attempt(() => {
          if (!("guard" in target.system)) throw new Refusal("SF.Composed.NoGuard", { name: referTo(target).name });
          return changeOnce(card, target);
        });
      }
    },

    async applyProject(card) {
      const project = await chooseProject(card);
      if (project) await changeOnce(card, project);
    },
  },
};
