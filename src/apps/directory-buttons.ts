import { api } from "../api.ts";
import { draw } from "../text/templates.ts";
import { attempt } from "../text/words.ts";

const TOOLS: Record<string, () => Promise<unknown>> = {
  character: api.createCharacter,
  npc: api.createNPC,
  screen: api.openScreen,
  request: () => api.requestCheck({ dialog: true }),
};

/** Puts the system's tools at the head of the Actors sidebar. */
export async function addDirectoryButtons(directory: HTMLElement): Promise<void> {
  if (!game.user.can("ACTOR_CREATE")) return;
  const markup = await draw("directory", { isGM: game.user.isGM });
  if (directory.querySelector(".sf-directory")) return;
  directory.querySelector(".header-actions")?.insertAdjacentHTML("afterend", markup);
  for (const button of directory.querySelectorAll<HTMLElement>(".sf-directory button")) {
    button.addEventListener("click", () => void attempt(() => TOOLS[button.dataset.tool ?? ""]?.()));
  }
}
