import { api } from "./api.ts";
import { welcomeNewWorld } from "./creation/welcome-card.ts";
import { isFromNewerRelease, protectNewerWorld } from "./migrations/format.ts";
import { FORMAT } from "./migrations/steps.ts";
import { ID } from "./system.ts";

/** What happens once the world has loaded. Only one GM's client writes. */
export async function startWorld(): Promise<void> {
  if (isFromNewerRelease()) return protectNewerWorld();
  if (!game.users.activeGM?.isSelf) return;
  if (game.settings.get(ID, "formatVersion") < FORMAT) await api.migrate();
  await welcomeNewWorld();
}
