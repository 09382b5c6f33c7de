import { SystemItem } from "./item.ts";

export class SystemEffect extends ActiveEffect {
  /** Stowed gear gives nothing. */
  override get isSuppressed(): boolean {
    const parent: unknown = this.parent;
    return (parent instanceof SystemItem && (parent as SystemItem).system.isInUse === false) || super.isSuppressed;
  }
}
