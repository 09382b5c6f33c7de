import { ApplicationV2 } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";
import { button, element, escape } from "./markup.ts";
import { selectOptions } from "./templates.ts";
import { type Data, type Setting, game, label } from "./world.ts";

const hint = (text?: string): string => (text ? `<p class="hint">${escape(label(text))}</p>` : "");

function field(id: string, { namespace, key, choices, range }: Setting): string {
  const value = game.settings.get(namespace, key);
  const named = `id="setting-${id}" name="${id}"${typeof value === "number" ? ' data-dtype="Number"' : ""}`;
  if (choices) {
    const labels = Object.fromEntries(Object.entries(choices).map(([choice, text]) => [choice, label(text)]));
    return `<select ${named}>${selectOptions(labels, { selected: value })}</select>`;
  }
  if (typeof value === "boolean") return `<input type="checkbox" ${named}${value ? " checked" : ""}>`;
  const limits = range ? `min="${range.min}" max="${range.max}" step="${range.step ?? "any"}"` : "";
  return `<input type="${typeof value === "number" ? "number" : "text"}" ${named} ${limits} value="${escape(String(value))}">`;
}

async function save(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Promise<void> {
  let reload = false;
  for (const [id, value] of Object.entries(data.object)) {
    const { namespace, key, requiresReload = false } = game.settings.settings.get(id)!;
    if (value === game.settings.get(namespace, key)) continue;
    await game.settings.set(namespace, key, value);
    reload ||= requiresReload;
  }
  if (reload) location.reload();
}

export class SettingsWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    position: { width: 520 },
    window: { title: "Game Settings" },
    form: { handler: save, closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const list = element('<div class="standard-form scrollable"></div>');
    for (const menu of game.settings.menus.values()) {
      if (menu.restricted && !game.user.isGM) continue;
      const group = list.appendChild(
        element(`<div class="form-group"><span>${escape(label(menu.name))}</span>${hint(menu.hint)}</div>`),
      );
      group.firstElementChild!.after(button(label(menu.label), () => new menu.type().render(true)));
    }
    for (const [id, setting] of game.settings.settings) {
      if (!setting.config || (setting.scope === "world" && !game.user.isGM)) continue;
      const name = `<label for="setting-${id}">${escape(label(setting.name ?? id))}</label>`;
      list.append(element(`<div class="form-group">${name}${field(id, setting)}${hint(setting.hint)}</div>`));
    }
    return [list, element('<footer class="form-footer"><button type="submit">Save Changes</button></footer>')];
  }

  override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...result);
  }
}
