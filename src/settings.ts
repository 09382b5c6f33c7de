import { ID } from "./system.ts";

export function registerSettings(): void {
  game.settings.register(ID, "rollAtOnce", {
    name: "SF.Setting.RollAtOnce",
    hint: "SF.Setting.RollAtOnceHint",
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
  });
}

/** A click asks first and a Shift-click rolls at once, unless the user has swapped them. */
export function wantsDialog(event?: { shiftKey?: boolean }): boolean {
  return game.settings.get(ID, "rollAtOnce") === !!event?.shiftKey;
}
