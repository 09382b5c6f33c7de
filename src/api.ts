import type { Options } from "./checks/choices.ts";
import type { Posted } from "./checks/pipeline.ts";
import * as rules from "./rules/index.ts";

/** `game.system.api`. Macros are written against it, so nothing here is ever renamed or removed. */
export const api = {
  rules,
  requestCheck: async (options?: Options): Posted => (await import("./checks/requests.ts")).requestCheck(options),
};
