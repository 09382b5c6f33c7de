import { isFoundry14 } from "./generation.ts";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** Foundry 13 adds "roll" to each mode's name: `gmroll` for `gm`. */
export function chatVisibility(): Visibility {
  const mode: unknown = game.settings.get("core", (isFoundry14() ? "messageMode" : "rollMode") as "rollMode");
  return VISIBILITIES.find((visibility) => mode === visibility || mode === `${visibility}roll`) ?? "public";
}

/** Foundry 14 renamed the method that applies a mode, and kept the two fields that it sets. Privacy rests on those. */
export function withVisibility<T extends object>(data: T, visibility: Visibility): T {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const whisper = { public: [], gm: gms, blind: gms, self: [game.user.id] }[visibility];
  return { ...data, whisper, blind: visibility === "blind" };
}
