import { element, escape } from "./markup.ts";
import { CONFIG, type Data, type Doc, type Enricher, Roll, fromUuid } from "./world.ts";

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", text], { relativeTo }) {
    const target = await fromUuid(uuid, { relative: relativeTo });
    const name = escape(text ?? target?.name ?? uuid);
    if (!target) return element(`<a class="content-link broken">${name}</a>`);
    return element(`<a class="content-link" draggable="true" data-link data-uuid="${target.uuid}">${name}</a>`);
  },
};

const inlineRolls: Enricher = {
  pattern: /\[\[(?:\/(r|roll|gmr|gmroll|br|blindroll|sr|selfroll) )?([^/].*?)\]\](?:\{([^}]+)\})?/gi,
  async enricher([, command, formula = "", text], { rollData }) {
    try {
      const roll = Roll.create(formula, rollData as Data | undefined);
      if (command) {
        const data = `data-command="${command}" data-formula="${escape(roll.formula)}"`;
        return element(`<a class="inline-roll roll" ${data}>${escape(text ?? formula)}</a>`);
      }
      const { total } = await roll.evaluate({ allowInteractive: false });
      return element(
        `<a class="inline-roll inline-result" title="${escape(formula)}">${text ? `${escape(text)}: ` : ""}${total}</a>`,
      );
    } catch {
      // A formula that cannot be rolled stays as the text that was typed.
      return null;
    }
  },
};

async function enrich(root: HTMLElement, config: Enricher, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    // Last match first, so that splitting the node leaves earlier offsets true.
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      let result = await config.enricher(match, options);
      if (!result) continue;
      if (config.id && config.onRender) {
        const wrapper = element(`<enriched-content enricher="${escape(config.id)}"></enriched-content>`);
        wrapper.append(result);
        result = wrapper;
      }
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(result);
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static async enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
    const root = document.createElement("div");
    root.innerHTML = content ?? "";
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (options.documents !== false) await enrich(root, contentLinks, options);
    if (options.rolls !== false) await enrich(root, inlineRolls, options);
    if (options.custom !== false) for (const config of CONFIG.TextEditor.enrichers) await enrich(root, config, options);
    return root.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data;
    } catch {
      return {};
    }
  }
}

export function setDragData(event: DragEvent, { documentName, uuid }: Doc): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: documentName, uuid }));
}

customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback(): void {
      CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
    }
  },
);
