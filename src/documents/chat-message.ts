import { CardData } from "../checks/card.ts";
import { redrawWatchers } from "../checks/redraw.ts";
import { awaitLanding } from "../compat/dice-so-nice.ts";
import { announce } from "../text/announcer.ts";

export class SystemMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const system: unknown = this.system;
    if (system instanceof CardData) await system.fill(element);
    return element;
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    void this.#present(this.rolls.length > 0);
    super._onCreate(...args);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    const [changed] = args;
    if ("rolls" in changed || "content" in changed) void this.#present("rolls" in changed);
    super._onUpdate(...args);
  }

  /** No verdict is shown or spoken before the dice land, on this card or on one that it answers. */
  async #present(hasNewDice: boolean): Promise<void> {
    const system: unknown = this.system;
    if (!(system instanceof CardData) || !system.isSeen) return;
    if (hasNewDice && (await awaitLanding(this))) redrawWatchers(this.uuid);
    // A new answer is noted by a hook that has yet to fire.
    await new Promise((resolve) => setTimeout(resolve));
    announce((this.system as unknown as CardData).spoken);
  }
}
