import { type Data, flattenObject } from "./objects.ts";
import { fault, strict } from "./strict.ts";

const LOOKS_LIKE_KEY = /^[A-Z][\w-]*(\.[\w-]+)+$/;
const translations = new Map<string, unknown>();

export function addTranslations(language: Data): void {
  for (const [key, text] of Object.entries(flattenObject(language))) translations.set(key, text);
}

export const i18n = strict("game.i18n", {
  lang: "en",
  has: (key: string): boolean => typeof translations.get(key) === "string",
  localize(key: string): string {
    const text = translations.get(key);
    if (typeof text === "string") return text;
    if (LOOKS_LIKE_KEY.test(key)) fault(`Missing translation: ${key}`);
    return key;
  },
  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
      if (data[name] === undefined) fault(`The translation ${key} was given no {${name}}.`);
      return String(data[name]);
    });
  },
  getListFormatter: (options?: Intl.ListFormatOptions) => new Intl.ListFormat("en", options),
});
