import { isFoundry14 } from "./generation.ts";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** Foundry 13 adds "roll" to each mode's name: `gmroll` for `gm`. */
export function chatVisibility(): Visibility {
  const mode: unknown = game.settings.get("core", (isFoundry14() ? "messageMode" : "rollMode") as "rollMode");
  return VISIBILITIES.find((visibility) => mode === visibility || mode === `${visibility}roll`) ?? "public";
}

type Modes = Record<"applyMode" | "applyRollMode", <T>(data: T, mode: string) => T | undefined>;

export function withVisibility<T extends object>(data: T, visibility: Visibility): T {
  const modes = ChatMessage.implementation as unknown as Modes;
  // A private roll stays private whether Foundry changes the data in place or returns a copy.
  return (isFoundry14() ? modes.applyMode(data, visibility) : modes.applyRollMode(data, `${visibility}roll`)) ?? data;
}
