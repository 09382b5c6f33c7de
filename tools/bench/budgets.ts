import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** In bytes. The tests hold the system to these too. */
export const BUDGETS = { startUp: 32_000, allScripts: 55_000, message: 4000 };

/** Each file is compressed alone, as a server would send it. */
export function gzipped(files: (string | Buffer)[]): number {
  return files.reduce((total, file) => total + gzipSync(file).length, 0);
}

/** The system's scripts that a page fetches with no click, until the network falls quiet. */
export async function startUpScripts(page: Page, url: string): Promise<Buffer[]> {
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (/\/systems\/.*\.mjs$/.test(response.url())) bodies.push(response.body());
  });
  await page.goto(url);
  await page.waitForFunction("globalThis.game?.ready");
  // Playwright's own "networkidle" may have passed before the world was ready.
  for (let seen = -1; seen < bodies.length; await page.waitForTimeout(500)) seen = bodies.length;
  if (bodies.length === 0) throw new Error(`${url} fetched none of the system's scripts.`);
  return Promise.all(bodies);
}
