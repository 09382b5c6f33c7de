import { game } from "./game.ts";
import type { Data } from "./objects.ts";
import { generation } from "./seat.ts";

/** Both the name of the option and the key of the core setting. */
export const MODE_OPTION = generation === 13 ? "rollMode" : "messageMode";
const MODES =
  generation === 13 ? ["publicroll", "gmroll", "blindroll", "selfroll"] : ["public", "gm", "blind", "self", "ic"];

export function modeIn(options: Data): string | undefined {
  const other = generation === 13 ? "messageMode" : "rollMode";
  if (options[other] !== undefined) throw new Error(`Generation ${generation} takes ${MODE_OPTION}, not ${other}.`);
  return options[MODE_OPTION] as string | undefined;
}

export function withMode(data: Data, given?: string): Data {
  const mode = !given || given === "roll" ? String(game.settings.get("core", MODE_OPTION)) : given;
  if (!MODES.includes(mode)) throw new Error(`"${mode}" is not a chat mode in generation ${generation}.`);
  if (mode.startsWith("public") || mode === "ic") data.whisper = [];
  else if (mode.startsWith("self")) data.whisper = [game.user.id];
  else if (!(data.whisper as unknown[] | undefined)?.length) {
    data.whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
  }
  data.blind = mode.startsWith("blind");
  return data;
}
