import Handlebars from "handlebars";
import { escape } from "./markup.ts";
import { type Data, fault, game } from "./world.ts";

type Template = Handlebars.TemplateDelegate;
type Call = { hash: Data };

const compiled = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  const response = await fetch(`/${path.replace(/^\//, "")}`);
  if (!response.ok) {
    fault(`Missing template: ${path}`);
    throw new Error(`Missing template: ${path}`);
  }
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function getTemplate(path: string, id = path): Promise<Template> {
  if (!compiled.has(path)) compiled.set(path, compile(path));
  const template = await compiled.get(path)!;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

interface SelectOptions {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

export function selectOptions(choices: object, options: SelectOptions): string {
  const { selected, blank, localize, sort, valueAttr, labelAttr = "label" } = options;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const entries = Object.entries(choices).map(([key, choice]: [string, string | Data]) => {
    const fields: Data = typeof choice === "object" ? choice : { [labelAttr]: choice };
    const text = String(fields[labelAttr]);
    const own = valueAttr ?? (Array.isArray(choices) ? "value" : "");
    return {
      value: String((fields[own] as string | undefined) ?? key),
      text: localize ? game.i18n.localize(text) : text,
      group: fields.group as string | undefined,
      flags: `${fields.selected ? " selected" : ""}${fields.disabled ? " disabled" : ""}`,
    };
  });
  if (sort) entries.sort((a, b) => a.text.localeCompare(b.text));
  if (typeof blank === "string") entries.unshift({ value: "", text: blank, group: undefined, flags: "" });
  const groups = new Map<string | undefined, string>([[undefined, ""]]);
  for (const { value, text, group, flags } of entries) {
    const option = `<option value="${escape(value)}"${chosen.includes(value) ? " selected" : ""}${flags}>${escape(text)}</option>`;
    groups.set(group, (groups.get(group) ?? "") + option);
  }
  const name = (group: string): string => escape(localize ? game.i18n.localize(group) : group);
  return [...groups]
    .map(([group, html]) => (group ? `<optgroup label="${name(group)}">${html}</optgroup>` : html))
    .join("");
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // Foundry does not escape the result, so neither do we: users' text passed through it must show up as a bug.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  numberFormat: (value: unknown, { hash }: Call) =>
    (hash.sign && Number(value) >= 0 ? "+" : "") + Number(value).toFixed(Number(hash.decimals ?? 0)),
  object: ({ hash }: Call) => hash,
  selectOptions: (choices: object, { hash }: Call) => new Handlebars.SafeString(selectOptions(choices, hash)),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  not: (value: unknown) => !value,
});

export { Handlebars };
