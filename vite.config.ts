import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    target: "es2022",
    sourcemap: true,
    emptyOutDir: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "system.mjs" },
    rolldownOptions: {
      // Lets lazy chunks import shared code from the entry, so start-up needs one file.
      preserveEntrySignatures: "allow-extension",
      // Foundry rebuilds a saved roll from its class name.
      output: { keepNames: true, minify: true, chunkFileNames: "chunks/[name]-[hash].mjs" },
    },
  },
});
