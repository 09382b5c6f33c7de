import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "./project.ts";

// One tab holds the stream and tells the others: a browser allows only six connections to a host.
const RELOAD = `
  const tabs = new BroadcastChannel("reload");
  tabs.onmessage = () => location.reload();
  navigator.locks.request("reload", () => new Promise(() => {
    new EventSource("/rebuilds").onmessage = () => { tabs.postMessage(""); location.reload(); };
  }));`;

/** Writes the practice table as static files. A live table reloads when the server reports a rebuild. */
export async function bundleTable(outDir: string, { live = false } = {}): Promise<void> {
  await build({
    configFile: false,
    root: join(ROOT, "tools/table"),
    logLevel: "warn",
    plugins: live ? [{ name: "reload", transformIndexHtml: () => [{ tag: "script", children: `{${RELOAD}}` }] }] : [],
    build: {
      outDir,
      emptyOutDir: true,
      target: "esnext",
      minify: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}
