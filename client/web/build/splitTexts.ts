import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, runnerImport } from "vite";
import { codeLoadedWith, keysIn, resolveSource } from "./mentions.ts";

type Catalogue = Record<string, unknown>;

const dynamicImport = /(?<!typeof )\bimport\("(\.[^"]*)"\)/g;

const hashOf = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 10);

/**
 * Splits the catalogue along the lines of the code, so that a text loads only with code that mentions it.
 * A language's own module keeps the texts of the first load, and each import() fetches the rest of its own alongside.
 */
export function splitTexts(src: string): Plugin {
  const folders = readdirSync(join(src, "text"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const languages = folders.map(({ name }) => name).sort();
  const indexOf = (language: string) => join(src, "text", language, "index.ts");
  const catalogues: Record<string, Catalogue | undefined> = {};
  const bundles = new Map<string, string>();
  let firstKeys: string[] = [];
  let laterKeys: string[] = [];

  const laterKeysOf = (file: string) => keysIn(codeLoadedWith(file), laterKeys);
  const textsOf = (language: string, keys: string[]) =>
    JSON.stringify(Object.fromEntries(keys.map((key) => [key, catalogues[language]?.[key]])));

  return {
    name: "split-texts",
    apply: "build",
    enforce: "pre",
    async buildStart() {
      for (const language of languages) {
        const { module } = await runnerImport<Record<string, Catalogue>>(indexOf(language));
        catalogues[language] = module[language];
      }
      const keys = Object.keys(catalogues.en ?? {});
      firstKeys = keysIn(codeLoadedWith(join(src, "main.tsx")), keys);
      laterKeys = keys.filter((key) => !firstKeys.includes(key));
    },
    load(id) {
      const whole = languages.find((language) => join(id) === indexOf(language));
      return whole ? `export const ${whole} = ${textsOf(whole, firstKeys)};` : null;
    },
    transform(source, id) {
      if (!join(id).startsWith(src)) return null;
      const changed = source.replace(dynamicImport, (call, path: string) => {
        const file = resolveSource(id, path);
        const keys = file && !languages.map(indexOf).includes(file) ? laterKeysOf(file) : [];
        if (keys.length === 0) return call;
        // The first load lists every bundle, so all of its languages share one short name.
        const texts = new Map(languages.map((language) => [language, textsOf(language, keys)]));
        const name = hashOf([...texts.values()].join());
        for (const [language, json] of texts) bundles.set(`assets/${name}.${language}.js`, `export default ${json};`);
        return `withTexts(${call}, "${name}")`;
      });
      if (changed === source) return null;
      return join(id) === join(src, "text", "index.ts")
        ? changed
        : `${changed}\nimport { withTexts } from "/src/text";`;
    },
    generateBundle() {
      for (const [fileName, source] of bundles) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
