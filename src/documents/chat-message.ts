import { CardData } from "../checks/card.ts";
import { redrawWatchers } from "../checks/redraw.ts";
import { awaitLanding } from "../compat/dice-so-nice.ts";

export class SystemMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const system: unknown = this.system;
    if (system instanceof CardData) await system.fill(element);
    return element;
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    if (this.rolls.length) void this.#holdForDice();
    super._onCreate(...args);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    if ("rolls" in args[0]) void this.#holdForDice();
    super._onUpdate(...args);
  }

  /** No verdict shows before the dice land, on this card or on one that it answers. */
  async #holdForDice(): Promise<void> {
    const system: unknown = this.system;
    if (system instanceof CardData && system.isSeen && (await awaitLanding(this))) redrawWatchers(this.uuid);
  }
}
