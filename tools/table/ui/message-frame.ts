import { button, element, escape, parse, sanitise } from "./markup.ts";
import { TextEditor } from "./text-editor.ts";
import { Hooks, type Message, game } from "./world.ts";

async function body(message: Message): Promise<string> {
  const isPrivate = !message.isContentVisible;
  if (message.rolls.length && (isPrivate || !parse(message.content).childElementCount)) {
    return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
  }
  return isPrivate ? "" : TextEditor.enrichHTML(message.content, { secrets: game.user.isGM });
}

export async function renderMessageFrame(document: object): Promise<HTMLElement> {
  const message = document as Message;
  const shown = message.isContentVisible;
  const sender = shown ? message.alias : (message.author?.name ?? "");
  const recipients = message.whisper.flatMap((id) => game.users.get(id)?.name ?? []).join(", ");
  const flavor = shown ? sanitise(message.flavor ?? "") : `${escape(sender)} rolled privately`;
  const time = new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" });
  const frame = element(`<li class="chat-message message flexcol" data-message-id="${message.id}">
    <header class="message-header flexrow">
      <h4 class="message-sender" aria-level="3">${escape(sender)}</h4>
      <span class="message-metadata"><time class="message-timestamp">${time}</time></span>
      ${shown && recipients ? `<span class="whisper-to">To: ${escape(recipients)}</span>` : ""}
      ${flavor ? `<span class="flavor-text">${flavor}</span>` : ""}
    </header>
    <div class="message-content"></div></li>`);
  frame.lastElementChild!.innerHTML = await body(message);
  frame.classList.toggle("whisper", message.whisper.length > 0);
  frame.classList.toggle("blind", message.blind);
  const canDelete = message.canUserModify(game.user, "delete");
  if (canDelete) {
    const remove = button("×", () => message.delete(), "Delete message");
    remove.className = "message-delete";
    frame.querySelector(".message-metadata")!.append(remove);
  }
  const context = { message: message.toObject(), user: game.user, author: message.author, alias: sender, canDelete };
  Hooks.callAll("renderChatMessageHTML", message, frame, context);
  return frame;
}
