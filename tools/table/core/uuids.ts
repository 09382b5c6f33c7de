import type { Collection } from "./collection.ts";
import type { Document } from "./document.ts";
import { game } from "./game.ts";
import type { TokenDocument } from "./scene.ts";

export function collectionOf(name: string, parent: Document | null): Collection<Document> | undefined {
  return parent ? parent.collections[name] : game.collections.get(name);
}

export function childOf(parent: Document | null, name: string, id: string, invalid = false): Document | null {
  if (parent?.documentName === "Token" && name === "Actor") return (parent as TokenDocument).actor;
  return collectionOf(name, parent)?.get(id, { invalid }) ?? null;
}

export function fromUuidSync(uuid?: string | null, { invalid = false } = {}): Document | null {
  const parts = (uuid ?? "").split(".");
  let found: Document | null = null;
  do found = childOf(found, parts.shift() ?? "", parts.shift() ?? "", invalid);
  while (found && parts.length > 0);
  return found;
}

export async function fromUuid(uuid?: string | null, options = {}): Promise<Document | null> {
  return fromUuidSync(uuid, options);
}
