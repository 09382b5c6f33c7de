import { Model } from "../models/model.ts";
import { draw } from "../text/templates.ts";

/** A chat message that is stored as data, and drawn from it for each viewer. */
export abstract class CardData extends Model<ChatMessage.Implementation> {
  /** Foundry shows authors their own blind message when it holds no dice, so this asks more than it does. */
  get isSeen(): boolean {
    const { isContentVisible, blind, whisper } = this.parent;
    return isContentVisible && (!blind || whisper.includes(game.user.id));
  }

  protected abstract drawSeen(): Promise<string>;

  /** Nothing drawn here may depend on the result. */
  protected drawUnseen(): Promise<string> {
    return draw("cards/hidden", {});
  }

  /** Fills one rendered copy of the message. */
  async fill(element: HTMLElement): Promise<void> {
    const content = element.querySelector(".message-content");
    if (content) content.innerHTML = await (this.isSeen ? this.drawSeen() : this.drawUnseen());
  }
}
