import { describeGrant } from "../effects/describe.ts";
import type { Granted } from "../effects/granted.ts";
import { flag, oneOf, text, whole } from "./fields.ts";
import { ItemData, type Summary } from "./item.ts";
import type { Schema } from "./model.ts";

export class GearData extends ItemData {
  static override tab = "gear";

  declare equipped: boolean;
  declare quantity: number;
  declare modifiers: Granted[];

  static override defineSchema(): Schema {
    const { ArrayField, SchemaField, StringField } = foundry.data.fields;
    const modifier = new SchemaField({
      label: text(),
      value: whole(0, -999, 999),
      edge: new StringField({ required: true, blank: true, initial: "", choices: ["advantage", "disadvantage"] }),
      type: text(),
      die: oneOf(["action", "effect", "both"]),
      when: oneOf(["always", "skills", "ticked"]),
      skills: text(),
    });
    return {
      ...super.defineSchema(),
      equipped: flag(true),
      quantity: whole(1, 0, 9999),
      modifiers: new ArrayField(modifier),
    };
  }

  override get isInUse(): boolean {
    return this.equipped && this.quantity > 0;
  }

  get summary(): Summary {
    return {
      note: this.modifiers.map(describeGrant).join("; "),
      badge: this.quantity === 1 ? "" : `×${this.quantity}`,
      equip: { on: this.equipped },
    };
  }

  get form(): ItemData["form"] {
    return {
      template: "items/gear",
      modifiers: this.modifiers.map((modifier) => ({ label: modifier.label, note: describeGrant(modifier) })),
    };
  }
}
