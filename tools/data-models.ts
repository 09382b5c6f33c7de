import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./project.ts";
import { DataModel, fields, Roll, TypeDataModel, utils } from "./table/core/index.ts";

/** The system's data model classes, by document name and then type. */
export type DataModels = Record<string, Record<string, typeof TypeDataModel>>;

/** Loads the system's data models in Node, on the practice table's fields. */
export async function loadDataModels(): Promise<DataModels> {
  const foundry = { abstract: { DataModel, TypeDataModel }, data: { fields }, dice: { Roll }, utils };
  Object.assign(globalThis, { foundry });
  // A computed path keeps src/, which needs Foundry's types, out of the tools' type check.
  const source = pathToFileURL(join(ROOT, "src/data-models.ts")).href;
  const { dataModels } = (await import(/* @vite-ignore */ source)) as { dataModels: DataModels };
  return dataModels;
}
