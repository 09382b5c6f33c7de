import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import type { Scene, TokenDocument } from "./scene.ts";
import { strict } from "./strict.ts";

/** As in Foundry, selection and targets belong to one tab and do not survive a reload. */
const selected = new Set<TokenDocument>();

export function select(token: TokenDocument, on: boolean): void {
  if (on === selected.has(token)) return;
  selected[on ? "add" : "delete"](token);
  Hooks.callAll("controlToken", token, on);
}

export function target(token: TokenDocument, on: boolean): void {
  if (on === game.user.targets.has(token)) return;
  game.user.targets[on ? "add" : "delete"](token);
  Hooks.callAll("targetToken", game.user, token, on);
}

export const canvas = strict("canvas", {
  ready: true,
  get scene(): Scene | null {
    return game.scenes.current ?? null;
  },
  tokens: strict("canvas.tokens", {
    get controlled(): TokenDocument[] {
      return [...selected];
    },
    get placeables(): TokenDocument[] {
      return game.scenes.current?.tokens.contents ?? [];
    },
  }),
});
