import { element, escape, sanitise } from "./markup.ts";
import { type Data, game, label } from "./world.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  progress?: boolean;
}

interface Notice {
  update(change: { pct?: number; message?: string }): void;
  remove(): void;
}

const LIFETIME = 5000;

export const noticeBoard = element('<section id="notifications" aria-label="Notifications"></section>');

/** Like Foundry's, a notice is HTML. Only the values given in `format` are escaped. */
function notify(message: string | Error, type: string, options: Options = {}): Notice {
  const notice = element(
    `<div class="notification ${type}" role="${type === "info" ? "status" : "alert"}"><p></p></div>`,
  );
  const bar = options.progress
    ? notice.appendChild(element<HTMLProgressElement>('<progress value="0" aria-label="Progress">'))
    : null;
  const remove = (): void => notice.remove();
  const show = (text: string): void => void (notice.firstElementChild!.innerHTML = sanitise(text));
  const text = message instanceof Error ? message.message : message;
  const values = Object.entries(options.format ?? {}).map(([key, value]) => [key, escape(String(value))]);
  if (options.format) show(game.i18n.format(text, Object.fromEntries(values) as Data));
  else show(options.localize ? label(text) : text);
  notice.addEventListener("click", remove);
  noticeBoard.append(notice);
  if (!options.permanent && !bar) setTimeout(remove, LIFETIME);
  return {
    remove,
    update({ pct, message: next }) {
      if (next !== undefined) show(next);
      if (bar && pct !== undefined) bar.value = pct;
      if (bar?.value === 1) setTimeout(remove, 500);
    },
  };
}

export const notifications = {
  info: (message: string, options?: Options): Notice => notify(message, "info", options),
  warn: (message: string, options?: Options): Notice => notify(message, "warning", options),
  error: (message: string | Error, options?: Options): Notice => notify(message, "error", options),
};
