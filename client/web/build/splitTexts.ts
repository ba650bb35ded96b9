import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { type Plugin, runnerImport } from "vite";
import { codeLoadedWith, keysIn, resolveSource } from "./mentions.ts";

type Catalogue = Record<string, unknown>;

const dynamicImport = /(?<!typeof )\bimport\("(\.[^"]*)"\)/g;
const textsModule = /^texts:(.+)\.(\w+)\.js$/;

/**
 * Splits the catalogue along the lines of the code, so that a text loads only with code that mentions it.
 * A language's own module keeps the texts of the first load, and each import() fetches the rest of its own alongside.
 */
export function splitTexts(src: string): Plugin {
  const folders = readdirSync(join(src, "text"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const languages = folders.map(({ name }) => name).sort();
  const indexOf = (language: string) => join(src, "text", language, "index.ts");
  const catalogues: Record<string, Catalogue | undefined> = {};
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
    resolveId: (id) => (textsModule.test(id) ? id : null),
    load(id) {
      const whole = languages.find((language) => join(id) === indexOf(language));
      if (whole) return `export const ${whole} = ${textsOf(whole, firstKeys)};`;
      const [, file, language] = textsModule.exec(id) ?? [];
      return file && language ? `export default ${textsOf(language, laterKeysOf(join(src, file)))};` : null;
    },
    transform(source, id) {
      if (!join(id).startsWith(src) || join(id).startsWith(join(src, "text"))) return null;
      const changed = source.replace(dynamicImport, (call, path: string) => {
        const file = resolveSource(id, path);
        if (!file || laterKeysOf(file).length === 0) return call;
        const name = (language: string) => JSON.stringify(`texts:${relative(src, file)}.${language}.js`);
        const loaders = languages.map((language) => `${language}: () => import(${name(language)})`);
        return `withTexts(${call}, { ${loaders.join()} })`;
      });
      return changed === source ? null : `${changed}\nimport { withTexts } from "/src/text";`;
    },
  };
}
