const { fields } = foundry.data;

export function whole(initial: number, min: number, max: number) {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function text(initial = "") {
  return new fields.StringField({ required: true, initial });
}

export function oneOf(choices: readonly string[]) {
  return new fields.StringField({ required: true, choices: [...choices], initial: choices[0] ?? "" });
}

export function flag(initial = false) {
  return new fields.BooleanField({ initial });
}

export function richText() {
  return new fields.HTMLField({ required: true, initial: "" });
}

export function maybeNumber() {
  return new fields.NumberField({ required: true, nullable: true, initial: null });
}

export function maybeObject() {
  return new fields.ObjectField({ required: true, nullable: true, initial: null });
}
