// oxlint-disable typescript/no-unsafe-declaration-merging -- a field's options become its members, as in Foundry
import { type Data, deepClone, isPlainObject } from "./objects.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  integer?: boolean;
  positive?: boolean;
  min?: number;
  max?: number;
  blank?: boolean;
  trim?: boolean;
  choices?: object;
  categories?: string[];
  label?: string;
  hint?: string;
  validate?: (value: unknown) => boolean | undefined;
}

export interface Failure {
  message: string;
}

export interface DataField extends Omit<FieldOptions, "validate"> {
  name?: string;
}

export class DataField {
  static defaults: FieldOptions = {};
  options: FieldOptions;
  parent?: DataField;

  constructor(options: FieldOptions = {}) {
    this.options = options;
    const { validate: _validate, ...members } = options;
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, new.target.defaults, members);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(data?: Data): unknown {
    if (typeof this.initial === "function") return this.initial(data);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this.empty() : undefined;
  }

  clean(value: unknown): unknown {
    if (value === undefined || (value === null && !this.nullable)) return this.getInitialValue();
    return value === null ? null : this.cast(value);
  }

  validate(value: unknown): Failure | undefined {
    let message: string | undefined;
    if (value === undefined) message = this.required ? "may not be undefined" : undefined;
    else if (value === null) message = this.nullable ? undefined : "may not be null";
    else message = this.problem(value) ?? (this.options.validate?.(value) === false ? "is not valid" : undefined);
    return message === undefined ? undefined : { message };
  }

  /** The value a model exposes for this stored value. */
  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  protected empty(): unknown {
    return this.nullable ? null : undefined;
  }

  protected cast(value: unknown): unknown {
    return value;
  }

  protected problem(value: unknown): string | undefined {
    const choices: object | undefined = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return undefined;
    const allowed = Array.isArray(choices) ? choices.map(String) : Object.keys(choices);
    return allowed.includes(String(value)) ? undefined : `${String(value)} is not a valid choice`;
  }
}

function firstProblem(entries: [key: string | number, field: DataField, value: unknown][]): string | undefined {
  for (const [key, field, value] of entries) {
    const failure = field.validate(value);
    if (failure) return `${key}: ${failure.message}`;
  }
  return undefined;
}

export class NumberField extends DataField {
  static override defaults: FieldOptions = { nullable: true };

  protected override cast(value: unknown): unknown {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override problem(value: unknown): string | undefined {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a number";
    if (this.integer && !Number.isInteger(value)) return "must be an integer";
    if (this.positive && value <= 0) return "must be positive";
    if (value < (this.min ?? -Infinity) || value > (this.max ?? Infinity)) return "is out of range";
    return super.problem(value);
  }
}

export class StringField extends DataField {
  static override defaults: FieldOptions = { blank: true, trim: true };

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  protected override empty(): unknown {
    return this.blank ? "" : super.empty();
  }

  protected override cast(value: unknown): unknown {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override problem(value: unknown): string | undefined {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return super.problem(value);
  }
}

export class HTMLField extends StringField {
  static override defaults: FieldOptions = { required: true, blank: true, trim: true };
}

export class FilePathField extends StringField {
  static override defaults: FieldOptions = { nullable: true, blank: false, trim: true, initial: null };

  protected override problem(value: unknown): string | undefined {
    const isImage = /^data:image\/|\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$/i.test(String(value));
    const wrong = value !== "" && this.categories?.join() === "IMAGE" && !isImage;
    return super.problem(value) ?? (wrong ? "does not have a valid file extension" : undefined);
  }
}

export class BooleanField extends DataField {
  static override defaults: FieldOptions = { required: true, initial: false };

  protected override cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }

  protected override problem(value: unknown): string | undefined {
    return typeof value === "boolean" ? undefined : "must be a boolean";
  }
}

export class ObjectField extends DataField {
  static override defaults: FieldOptions = { required: true };

  protected override empty(): unknown {
    return this.cast({});
  }

  protected override problem(value: unknown): string | undefined {
    return isPlainObject(value) ? undefined : "must be an object";
  }
}

export class SchemaField extends ObjectField {
  fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options?: FieldOptions) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
      Object.assign(field, { name, parent: this });
    }
  }

  getField(path: string): DataField | undefined {
    const step = (at: DataField | undefined, key: string) => (at instanceof SchemaField ? at.fields[key] : undefined);
    return path.split(".").reduce<DataField | undefined>(step, this);
  }

  override initialize(value: unknown): unknown {
    if (!isPlainObject(value)) return value;
    return Object.fromEntries(Object.entries(this.fields).map(([key, field]) => [key, field.initialize(value[key])]));
  }

  protected override cast(value: unknown): unknown {
    const given = isPlainObject(value) ? value : {};
    return Object.fromEntries(Object.entries(this.fields).map(([key, field]) => [key, field.clean(given[key])]));
  }

  protected override problem(value: unknown): string | undefined {
    if (!isPlainObject(value)) return super.problem(value);
    return firstProblem(Object.entries(this.fields).map(([key, field]) => [key, field, value[key]]));
  }
}

export class TypedObjectField extends ObjectField {
  element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = element;
  }

  protected override cast(value: unknown): unknown {
    if (!isPlainObject(value)) return {};
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, this.element.clean(inner)]));
  }

  protected override problem(value: unknown): string | undefined {
    if (!isPlainObject(value)) return super.problem(value);
    return firstProblem(Object.entries(value).map(([key, inner]) => [key, this.element, inner]));
  }
}

export class ArrayField extends DataField {
  static override defaults: FieldOptions = { required: true };
  element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = element;
  }

  protected override empty(): unknown {
    return [];
  }

  protected override cast(value: unknown): unknown {
    // A form submits a list as an object keyed by index.
    const list = isPlainObject(value) ? Object.values(value) : value instanceof Set ? [...value] : value;
    return (Array.isArray(list) ? list : [list]).map((inner) => this.element.clean(inner));
  }

  protected override problem(value: unknown): string | undefined {
    if (!Array.isArray(value)) return "must be an array";
    if (value.length < (this.min ?? 0) || value.length > (this.max ?? Infinity)) return "has the wrong length";
    return firstProblem(value.map((inner, index) => [index, this.element, inner]));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown): unknown {
    return Array.isArray(value) ? new Set(value) : value;
  }
}
