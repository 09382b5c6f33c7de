import type { RenderOptions } from "./app-options.ts";
import type { ApplicationV2 } from "./application.ts";
import { parse } from "./markup.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";
import { type Data, fault } from "./world.ts";

interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const within = (root: HTMLElement, selector: string): Element | null =>
  selector ? root.querySelector(selector) : root;

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = Object.values(this.#descriptors);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
        const { children } = parse(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        if (children.length !== 1) {
          fault(`${part.template} must render exactly one root element, not ${children.length}.`);
          continue;
        }
        const root = (rendered[id] = document.adoptNode(children[0] as HTMLElement));
        customElements.upgrade(root);
        root.dataset.applicationPart = id;
        root.classList.add(...(part.classes ?? []));
      }
      return rendered;
    }

    /** A part left out of this render stays as it was, even if it is no longer configured. */
    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, next] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(id, next, prior, state);
          prior.replaceWith(next);
          this._syncPartState(id, next, prior, state);
        } else content.append(next);
        this.#parts[id] = next;
        this._attachPartListeners(id, next, options);
      }
    }

    _preSyncPartState(id: string, _next: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (name) state.focus = `${focused!.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = [];
      for (const selector of this.#descriptors[id]?.scrollable ?? []) {
        const pane = within(prior, selector);
        if (pane) state.scrollPositions.push([selector, pane.scrollTop, pane.scrollLeft]);
      }
    }

    _syncPartState(_id: string, next: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) next.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(next, selector)?.scrollTo(left, top);
    }

    _attachPartListeners(_id: string, _root: HTMLElement, _options: RenderOptions): void {}
  };
}
