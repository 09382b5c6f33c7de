import type { SystemActor } from "../documents/actor.ts";
import { richText, text } from "./fields.ts";
import { Model, type Schema } from "./model.ts";

/** What the characters of every game share. */
export class CharacterData extends Model<SystemActor> {
  declare concept: string;
  /** Public text, which a limited view shows. */
  declare appearance: string;
  declare biography: string;

  static override defineSchema(): Schema {
    return { concept: text(), appearance: richText(), biography: richText() };
  }
}
