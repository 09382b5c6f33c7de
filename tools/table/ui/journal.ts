import { type Data, JournalEntry, game } from "../core/index.ts";
import { entryList } from "./directory.ts";
import { DocumentSheetConfig, DocumentSheetV2 } from "./document-sheet.ts";
import { element, escape } from "./markup.ts";
import { TextEditor } from "./text-editor.ts";

/** Shows every page of an entry, for reading only. */
class JournalSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    viewPermission: "OBSERVER",
    position: { width: 560 },
  };

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const pages = (this.document as unknown as JournalEntry).pages.contents.toSorted((a, b) => a.sort - b.sort);
    const drawn = pages.map(async (page) => {
      const text = await TextEditor.enrichHTML(page.text.content, { secrets: page.isOwner, relativeTo: page });
      return `<article class="journal-entry-page"><h2>${escape(page.name)}</h2>${text}</article>`;
    });
    return element(`<div>${(await Promise.all(drawn)).join("")}</div>`);
  }

  override _replaceHTML(pages: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(pages);
  }
}

DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalSheet);

export function journal(): HTMLElement[] {
  return [entryList("JournalEntry", game.journal as never)];
}
