import { api } from "../api.ts";
import { draw } from "../text/templates.ts";
import { attempt } from "../text/words.ts";

const TOOLS: Record<string, () => Promise<unknown>> = {
  screen: api.openScreen,
  request: () => api.requestCheck({ dialog: true }),
};

/** Puts the GM's tools at the head of the Actors sidebar. */
export async function addDirectoryButtons(directory: HTMLElement): Promise<void> {
  if (!game.user.isGM) return;
  const markup = await draw("directory", {});
  const header = directory.querySelector(".directory-header");
  if (!header || header.querySelector(".sf-directory")) return;
  header.insertAdjacentHTML("beforeend", markup);
  for (const button of header.querySelectorAll<HTMLElement>(".sf-directory button")) {
    button.addEventListener("click", () => void attempt(() => TOOLS[button.dataset.tool ?? ""]?.()));
  }
}
