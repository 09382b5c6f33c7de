import { resolve } from "node:path";

/** Resolves a path from where the user typed the command, since npm runs scripts from the project root. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

export function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs a script, and ends a failure with its cause instead of a stack trace. */
export async function command(run: () => Promise<void>): Promise<void> {
  try {
    await run();
  } catch (error) {
    console.error(reason(error));
    process.exit(1);
  }
}
