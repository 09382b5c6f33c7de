import { SKILL } from "../characters.ts";
import { find, host, loadDice, settle, timed, type Message, type Timed } from "./host.ts";

/** As many as the chat log draws at a time. */
const BATCH = 100;

async function appears(selector: string): Promise<void> {
  for (let frame = 0; frame < 300 && !document.querySelector(selector); frame++) await settle();
  find(selector);
}

/** Plays a check, then a contest and its answer. The first pair plays Feedback. */
async function play([actor, opponent]: [string, string], sides: number): Promise<void> {
  const roller = host.fromUuidSync(actor);
  loadDice([3, 2, 1, 4, 2, 1, 5, 6], sides);
  await roller.rollCheck({ item: SKILL, difficulty: 3, dialog: false });
  const { id } = await roller.rollCheck({ item: SKILL, opponent, dialog: false });
  const answer = `[data-message-id="${id}"] [data-card-action=answer]`;
  await appears(answer);
  find(answer).dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
  await appears(`[data-message-id="${id}"] [data-tone=success]`);
}

/** Stores this many copies of a few real cards, each answer tied to its own contest. The tab must then be reloaded. */
export async function fillLog(pairs: [string, string][], cards: number): Promise<void> {
  for (const [index, pair] of pairs.entries()) await play(pair, index === 0 ? 6 : 10);
  const messages = [...host.game.messages];
  const played = messages.filter(({ type }) => type === "check");
  const idAt = (index: number): string => String(index).padStart(16, "0");
  const copies = Array.from({ length: cards }, (_, index) => {
    const source = (played[index % played.length] as Message).toObject();
    if (source.system.reply) source.system.reply.to = idAt(index - 1);
    return { ...source, _id: idAt(index) };
  });
  // The log would otherwise draw and scroll to each one as it arrives.
  host.Hooks.events.createChatMessage = [];
  await host.ChatMessage.implementation.deleteDocuments(messages.map(({ id }) => id));
  await host.ChatMessage.implementation.createDocuments(copies, { keepId: true });
}

export async function drawLog(cards: number): Promise<Timed> {
  const log = find("#chat-log");
  const messages = [...host.game.messages].filter(({ type }) => type === "check").slice(0, cards);
  const cost = await timed(async () => {
    for (let from = 0; from < cards; from += BATCH)
      log.append(...(await Promise.all(messages.slice(from, from + BATCH).map((message) => message.renderHTML()))));
  });
  const decided = log.querySelectorAll(".sf-contest [data-tone=success]").length;
  if (log.childElementCount !== cards || decided < Math.floor(cards / 3))
    throw new Error(`The log shows ${log.childElementCount} of ${cards} cards, and ${decided} decided contests.`);
  return cost;
}
