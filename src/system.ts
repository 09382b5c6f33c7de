export const ID = "singularity-feedback";

/** Where Foundry serves one of the system's files. */
export function served(path: string): string {
  return `systems/${ID}/${path}`;
}
