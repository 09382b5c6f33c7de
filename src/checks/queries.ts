import { ID } from "../system.ts";

export function registerQueries(): void {
  CONFIG.queries[`${ID}.change`] = async (data) => (await import("./once.ts")).answerChange(data);
  CONFIG.queries[`${ID}.ticket`] = async (data) => (await import("./once.ts")).answerTicket(data);
}
