import { SKILL } from "../characters.ts";
import { find, host, loadDice, timed, type Timed } from "./host.ts";

/** From an event to the arrival of its card in the log. */
function untilCard(target: Element, event: Event): Promise<Timed> {
  return timed(
    () =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(find("#chat-log"), { childList: true });
        target.dispatchEvent(event);
      }),
  );
}

export function shiftClick(actor: string): Promise<Timed> {
  const skill = find("[data-item-id] [data-action=roll]", host.fromUuidSync(actor).sheet.element);
  return untilCard(skill, new MouseEvent("click", { bubbles: true, shiftKey: true }));
}

export function typeInChat(line: string): Promise<Timed> {
  const input = find<HTMLTextAreaElement>("#chat-message");
  input.value = line;
  return untilCard(input, new KeyboardEvent("keydown", { bubbles: true, key: "Enter" }));
}

/** The bytes of a check's whole record. Only Composed reads `resolution`, and then throws its Effect die too. */
export async function storedSize(actor: string, faces: number[], sides: number): Promise<number> {
  loadDice(faces, sides);
  const options = { item: SKILL, difficulty: 4, resolution: "effect", dialog: false };
  const message = await host.fromUuidSync(actor).rollCheck(options);
  return new Blob([JSON.stringify(message.toObject())]).size;
}
