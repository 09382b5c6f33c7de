import { defineConfig } from "vite";

/** What only a GM's occasional tools need. Everything else that loads on demand is needed in play. */
const RARE = /src[\\/](house|creation|self-test|migrations)[\\/]|d3-dsv/;

export default defineConfig({
  publicDir: false,
  build: {
    target: "es2022",
    sourcemap: true,
    emptyOutDir: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "system.mjs" },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      output: {
        // Foundry rebuilds a saved roll from its class name.
        keepNames: true,
        minify: true,
        chunkFileNames: "chunks/[name]-[hash].mjs",
        // Three files compress far better than thirty. No chunk imports the entry, which a host may load by another URL.
        codeSplitting: {
          groups: [
            { name: "start", tags: ["$initial"], test: (id) => !id.endsWith("main.ts"), priority: 3 },
            { name: "play", test: (id) => !RARE.test(id) && !id.endsWith("main.ts"), priority: 2 },
            { name: "tools", test: RARE, priority: 1 },
          ],
        },
      },
    },
  },
});
