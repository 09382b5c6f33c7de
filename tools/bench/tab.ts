import { join } from "node:path";
import type { Browser, CDPSession } from "@playwright/test";
import { build, type Rolldown } from "vite";
import { ROOT } from "../project.ts";
import type * as probes from "./page/index.ts";

type Probes = typeof probes;

export interface Bench {
  browser: Browser;
  url: string;
  systemDir: string;
  /** The code of `page/`, as one script. */
  probes: string;
}

/** The GM's tab in a world of its own. */
export interface Tab {
  devtools: CDPSession;
  /** Runs one of the functions of `page/` in the tab. Any error in the tab since the last one fails it. */
  run<Name extends keyof Probes>(
    name: Name,
    ...args: Parameters<Probes[Name]>
  ): Promise<Awaited<ReturnType<Probes[Name]>>>;
  reload(): Promise<void>;
}

export async function bundleProbes(): Promise<string> {
  const [bundle] = (await build({
    configFile: false,
    root: ROOT,
    logLevel: "error",
    build: { write: false, lib: { entry: join(ROOT, "tools/bench/page/index.ts"), formats: ["iife"], name: "probes" } },
  })) as [Rolldown.RolldownOutput];
  return bundle.output[0].code;
}

export async function openTab({ browser, url, probes }: Bench): Promise<Tab> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const faults: string[] = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));

  async function reload(): Promise<void> {
    await page.goto(`${url}/?world=empty`);
    await page.waitForFunction("globalThis.game?.ready");
    await page.addScriptTag({ content: probes });
  }

  await reload();
  return {
    devtools: await page.context().newCDPSession(page),
    reload,
    async run(name, ...args) {
      const result = await page.evaluate(`probes.${name}(...${JSON.stringify(args)})`);
      if (faults.length > 0) throw new Error(`The page failed during ${name}: ${faults[0]}`);
      return result as never;
    },
  };
}

/** Twice, because freeing a script's object can leave a DOM node for the next pass. */
export async function collectGarbage({ devtools }: Tab): Promise<void> {
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
}

/** Live bytes in the JavaScript heap and in the browser's own, which holds the DOM and its layout. */
export async function liveMemory(tab: Tab): Promise<number> {
  await collectGarbage(tab);
  const { usedSize, embedderHeapUsedSize } = await tab.devtools.send("Runtime.getHeapUsage");
  return usedSize + embedderHeapUsedSize;
}
