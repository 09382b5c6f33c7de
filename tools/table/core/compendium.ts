import { Collection } from "./collection.ts";
import { configFor, CONST } from "./config.ts";
import type { Document } from "./document.ts";
import { game } from "./game.ts";
import { type Data, deepClone, getProperty, setProperty } from "./objects.ts";
import type { User } from "./user.ts";

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  ownership?: Record<string, string>;
}

export type IndexEntry = Data & { _id: string; uuid: string; name: string; img?: string };

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

/** A pack of the built system. As in Foundry, the index is there from the start and documents load on demand. */
export class CompendiumCollection {
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<IndexEntry>();
  locked = true;
  /** The documents of a world's own pack. */
  readonly writable?: Collection<Document>;
  readonly #sources: Data[];
  readonly #loaded = new Map<string, Document>();

  constructor(metadata: PackMetadata, entries: Data[], packageType = "system") {
    const packageName = packageType === "world" ? "world" : game.system.id;
    this.metadata = { ...metadata, id: `${packageName}.${metadata.name}`, packageName, packageType };
    this.#sources = entries.filter(({ _key }) => !String(_key).startsWith("!folders!"));
    this.#addToIndex(INDEXED);
  }

  get collection(): string {
    return this.metadata.id;
  }
  get documentName(): string {
    return this.metadata.type;
  }
  get title(): string {
    return this.metadata.label;
  }
  get visible(): boolean {
    return this.getUserLevel(game.user) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User): number {
    const level = user.isGM ? "OWNER" : (this.metadata.ownership?.PLAYER ?? "OBSERVER");
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[level as "OWNER"];
  }

  #addToIndex(fields: string[]): void {
    for (const source of this.#sources) {
      const id = String(source._id);
      const entry = this.index.get(id) ?? { uuid: `Compendium.${this.collection}.${this.documentName}.${id}` };
      for (const field of fields) setProperty(entry, field, deepClone(getProperty(source, field)));
      this.index.set(id, entry as IndexEntry);
    }
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    this.#addToIndex(fields);
    return this.index;
  }

  /** Only a document that has been loaded. */
  get(id: string): Document | undefined {
    return this.#loaded.get(id);
  }

  async getDocument(id: string): Promise<Document | null> {
    const source = this.#sources.find(({ _id }) => _id === id);
    if (source && !this.#loaded.has(id)) {
      const kind = configFor(this.documentName).documentClass;
      this.#loaded.set(id, new kind(deepClone(source), { pack: this.collection }));
    }
    return this.get(id) ?? null;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    if (Object.keys(query).length > 0) throw new Error("The practice table has no compendium queries.");
    return (await Promise.all(this.index.map(({ _id }) => this.getDocument(_id)))) as Document[];
  }

  async configure({ locked = this.locked }: { locked?: boolean }): Promise<void> {
    if (!game.user.isGM) throw new Error(`User ${game.user.name} lacks permission to configure ${this.collection}.`);
    this.locked = locked;
  }
}
