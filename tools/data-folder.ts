import { existsSync, lstatSync, mkdirSync, statSync, symlinkSync, unlinkSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { SYSTEM_ID } from "./project.ts";

export function defaultDataFolder(platform = process.platform, env = process.env, home = homedir()): string {
  if (platform === "win32") return join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "FoundryVTT");
  if (platform === "darwin") return join(home, "Library", "Application Support", "FoundryVTT");
  return join(env.XDG_DATA_HOME || join(home, ".local", "share"), "FoundryVTT");
}

/** Links a built system into Foundry's user data folder, and returns the link's path. */
export function linkSystem(built: string, dataFolder: string): string {
  if (!statSync(dataFolder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`There is no folder at ${dataFolder}. Give Foundry's User Data Path: npm run link -- DATA_DIR`);
  }
  const systems = systemsFolder(dataFolder);
  const link = join(systems, SYSTEM_ID);
  const existing = lstatSync(link, { throwIfNoEntry: false });
  if (existing && !existing.isSymbolicLink()) {
    throw new Error(`${link} already exists and is not a link, so it was left alone. Move it away first.`);
  }
  if (existing) unlinkSync(link);
  mkdirSync(systems, { recursive: true });
  // On Windows a junction needs no administrator; other platforms ignore the type.
  symlinkSync(built, link, "junction");
  return link;
}

// People call any of three nested folders "the data folder".
function systemsFolder(folder: string): string {
  if (existsSync(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "systems") return folder;
  if (basename(folder) === "Data" || existsSync(join(folder, "systems"))) return join(folder, "systems");
  return join(folder, "Data", "systems");
}
