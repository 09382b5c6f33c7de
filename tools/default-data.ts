import type { DataModels } from "./data-models.ts";

/** The contents of template.json: each actor and item type with the data a new one starts with. */
export function defaultData(models: DataModels): Record<string, unknown> {
  return Object.fromEntries(
    ["Actor", "Item"].map((documentName) => {
      const types = Object.entries(models[documentName] ?? {});
      const defaults = types.map(([type, Model]) => [type, new Model({}).toObject()] as const);
      return [documentName, { types: types.map(([type]) => type), ...Object.fromEntries(defaults) }];
    }),
  );
}
