import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { listFiles } from "./build/listFiles.ts";
import { splitTexts } from "./build/splitTexts.ts";

/** The folder of the program that plays on the device. Its browser tests name one that is built from source. */
const program = process.env.SPADES_PROGRAM ?? join(import.meta.dirname, "program");

// The server knows a compressed program by the whole of its ending.
const assetFileNames = ({ names }: { names: string[] }) =>
  names[0]?.endsWith(".wasm.gz") ? "assets/[hash].wasm.gz" : "assets/[hash][extname]";

export default defineConfig({
  // The server names the sub-path in <base href>, so every address in the build is relative.
  base: "./",
  plugins: [splitTexts(join(import.meta.dirname, "src")), listFiles()],
  resolve: { alias: { "#program": program } },
  worker: { rolldownOptions: { output: { assetFileNames } } },
  build: {
    target: ["safari15.4", "chrome100", "firefox100"],
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        // The first load lists every later file, so their names are kept short.
        chunkFileNames: "assets/[hash].js",
        assetFileNames,
        // Small files compress badly, so the home page and the waiting room take in those that they share with later screens.
        // A group takes what its files import, unless an earlier group has it.
        codeSplitting: {
          groups: [
            { name: "first", tags: ["$initial"] },
            { name: "both", test: /src.(home.code\.ts|identity.(OwnName|dialogs)\.tsx|ui.fetched\.ts)$/ },
            { name: "home", test: /src.home.Home\.tsx$/ },
            { name: "waiting", test: /src.(waiting.WaitingRoom|table.Invitation)\.tsx$/ },
          ],
        },
      },
    },
  },
  test: { include: ["{src,build}/**/*.test.ts"], setupFiles: ["src/text/english.setup.ts"], testTimeout: 60_000 },
});
