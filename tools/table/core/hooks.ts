import { fault, strict } from "./strict.ts";

type Listener = (...args: never[]) => unknown;
type Entry = { id: number; fn: Listener; once: boolean };

const events: Record<string, Entry[]> = {};
const DEPRECATED = new Set(["renderChatMessage"]);
let lastId = 0;

function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.fn(...(args as never[]));
  } catch (error) {
    return fault(error);
  }
}

export const Hooks = strict("Hooks", {
  events,
  on(hook: string, fn: Listener, { once = false } = {}): number {
    if (DEPRECATED.has(hook)) fault(`The ${hook} hook is deprecated.`);
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },
  once(hook: string, fn: Listener): number {
    return this.on(hook, fn, { once: true });
  },
  off(hook: string, listener: number | Listener): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
  },
  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((entry) => run(hook, entry, args) !== false);
  },
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook] ?? []) run(hook, entry, args);
    return true;
  },
});
