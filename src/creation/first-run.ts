import { ID } from "../system.ts";
import { importStarter } from "./starter.ts";
import { startTour } from "./tour.ts";

/** What the welcome card's buttons do. */
export const firstRun: Record<string, (key: string) => Promise<unknown>> = {
  choose: (key) => game.settings.set(ID, "games", key),
  starter: importStarter,
  tour: startTour,
};
