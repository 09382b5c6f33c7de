// Promises, JSON and Handlebars look for these on any object they are handed.
const PROBES = new Set(["then", "toJSON", "toHTML"]);

/** Wraps part of the API so that reading a member the table lacks throws by name. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`The practice table has no ${name}.${key}`);
    },
  });
}

/** Reports a mistake without stopping play. Browser tests fail on any console error. */
export function fault(message: unknown): void {
  console.error(message);
}
