import { Collection } from "./collection.ts";
import { CompendiumCollection, type PackMetadata } from "./compendium.ts";
import { configFor } from "./config.ts";
import type { Document } from "./document.ts";
import { game } from "./game.ts";
import type { Data } from "./objects.ts";
import { defineWrite } from "./world.ts";

type Stored = { metadata: PackMetadata; locked: boolean };

/** A pack that a GM has made. It is stored with the world, and can be written while it is unlocked. */
class WorldPack extends CompendiumCollection {
  override readonly writable = new Collection<Document>();

  override get(id: string): Document | undefined {
    return this.writable.get(id);
  }

  override async getDocuments(): Promise<Document[]> {
    return this.writable.contents;
  }

  override async configure(options: { locked?: boolean }): Promise<void> {
    await super.configure(options);
    await write({ metadata: this.metadata, locked: this.locked });
  }
}

function place({ metadata, locked }: Stored): CompendiumCollection {
  const pack = game.packs.get(`world.${metadata.name}`) ?? new WorldPack(metadata, [], "world");
  game.packs.set(pack.collection, Object.assign(pack, { locked }));
  return pack;
}

const write = defineWrite("pack", (data: Stored) => {
  const pack = place(data);
  return { records: [{ key: `Pack.${pack.collection}`, data }], announce: () => pack };
});

export async function createCompendium(metadata: PackMetadata): Promise<unknown> {
  if (!game.user.isGM) throw new Error(`User ${game.user.name} lacks permission to create a compendium.`);
  return write({ metadata, locked: false });
}

export function loadWorldPacks(records: { key: string; data: Data }[]): void {
  for (const record of records.filter(({ key }) => key.startsWith("Pack."))) {
    const pack = place(record.data as Stored) as WorldPack;
    for (const { data } of records.filter(({ key }) => key.startsWith(`Compendium.${pack.collection}.`))) {
      const document = new (configFor(pack.documentName).documentClass)(data, { pack: pack.collection });
      pack.writable.set(document.id, document);
    }
  }
}
