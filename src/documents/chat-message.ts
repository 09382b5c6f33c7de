import { CardData } from "../checks/card.ts";

export class SystemMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const system: unknown = this.system;
    if (system instanceof CardData) await system.fill(element);
    return element;
  }
}
