import type { ItemData } from "../models/item.ts";
import { offeredRuleSets } from "../settings.ts";
import { served } from "../system.ts";
import type { SystemActor } from "./actor.ts";

/** Foundry's Item, told what its `system` and `actor` are here. */
const TypedItem = Item as unknown as Omit<typeof Item, "prototype"> &
  (new <Data>(
    ...args: unknown[]
  ) => Item & { readonly id: string; readonly system: Data; readonly actor: SystemActor | null });

export class SystemItem<Data extends ItemData = ItemData> extends TypedItem<Data> {
  static override createDialog(data?: object, createOptions?: object, options?: object): Promise<never> {
    const types = [...new Set(offeredRuleSets().flatMap(({ itemTypes }) => itemTypes))];
    return super.createDialog(data as never, createOptions, { types, ...options } as never) as Promise<never>;
  }

  static override getDefaultArtwork({ type }: { type?: unknown } = {}): { img: string } {
    return { img: served(`assets/icons/${String(type)}.svg`) };
  }
}
