import type { SystemActor } from "../documents/actor.ts";
import type { RuleSet } from "../rulesets/rule-set.ts";
import { ID } from "../system.ts";
import { expectSame, inTime, words } from "./step.ts";

interface Shown {
  element: HTMLElement;
  render(options: object): Promise<unknown>;
  close(): Promise<unknown>;
}
interface Stored {
  flags: object;
  delete(): Promise<unknown>;
}

const MARK = `flags.${ID}.selfTest`;

/** The marks of the steps now running on this client. */
const inUse = new Set<string>();
let sweeping: Promise<unknown> = Promise.resolve();

/** What finished or interrupted steps made. Another GM who is online may still be using theirs. */
export function leftovers(): Stored[] {
  return ([...game.messages, ...game.scenes, ...game.actors] as Stored[]).filter((document) => {
    const mark = foundry.utils.getProperty(document, MARK);
    if (typeof mark !== "string" || inUse.has(mark)) return false;
    const maker = game.users.get(mark.split(" ")[0] ?? "");
    return !maker?.active || maker.isSelf;
  });
}

/** One refused deletion does not stop the rest. The last step reports whatever stays. */
export function sweep(): Promise<unknown> {
  return (sweeping = sweeping.then(async () => {
    for (const document of leftovers()) await inTime(document.delete()).catch(console.error);
  }));
}

/** The documents and windows of one step. Each document is marked, so that it can be found even after a reload. */
export class Scratch {
  readonly #mark = `${game.user.id} ${foundry.utils.randomID()}`;
  readonly #actors: string[] = [];
  readonly #windows: Shown[] = [];

  /** Contests and requests choose their own audience, so every message about our characters is redirected here. */
  readonly #hook = Hooks.on("preCreateChatMessage", (message: ChatMessage.Implementation) => {
    const about = JSON.stringify(message.toObject().system ?? {});
    if (!this.#actors.some((uuid) => about.includes(uuid))) return true;
    message.updateSource({ [MARK]: this.#mark, whisper: [game.user.id], sound: null } as never);
    return inUse.has(this.#mark);
  });

  constructor() {
    inUse.add(this.#mark);
  }

  async create<T>(kind: { create(data: never): Promise<unknown> }, data: object): Promise<T> {
    this.#requireRunning();
    const created = await kind.create(foundry.utils.expandObject({ ...data, [MARK]: this.#mark }) as never);
    expectSame("created", !!created);
    return created as T;
  }

  /** A character that no player can see, with one item of each type that it can hold. */
  async character({ id, itemTypes }: RuleSet): Promise<SystemActor> {
    const name = words("Temporary");
    const items = itemTypes.map((type) => ({ name, type }));
    const actor = await this.create<SystemActor>(Actor.implementation, {
      name,
      type: id,
      items,
      ownership: { default: 0 },
    });
    this.#actors.push(actor.uuid);
    return actor;
  }

  async open(application: unknown): Promise<HTMLElement> {
    this.#requireRunning();
    const shown = application as Shown;
    this.#windows.push(shown);
    await shown.render({ force: true });
    return shown.element;
  }

  async clear(): Promise<void> {
    inUse.delete(this.#mark);
    await Promise.allSettled(this.#windows.map((shown) => inTime(shown.close())));
    await sweep();
  }

  /** Called once the step's code has ended, which for one that timed out can be long after `clear`. */
  release(): Promise<void> {
    Hooks.off("preCreateChatMessage", this.#hook);
    return this.clear();
  }

  #requireRunning(): void {
    if (!inUse.has(this.#mark)) throw new Error(words("Stopped"));
  }
}
