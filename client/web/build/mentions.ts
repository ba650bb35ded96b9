import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Returns the keys that code may ask for: those in quotes, and those that fit a template such as `pace.${pace}`. */
export function keysIn(code: string, keys: string[]): string[] {
  const templates = code.match(/`(?:[\w.]|\$\{[^}`]*\})+`/g) ?? [];
  const families = templates
    .map((template) => template.slice(1, -1).split(/\$\{[^}]*\}/))
    .filter((pieces) => pieces.some((piece) => /\w\.|\.\w/.test(piece)))
    .map((pieces) => new RegExp(`^${pieces.map((piece) => piece.replaceAll(".", "\\.")).join(".*")}$`));
  return keys.filter((key) => code.includes(`"${key}"`) || families.some((family) => family.test(key)));
}

/** Returns the source file that a relative import names, if it names one. */
export function resolveSource(importer: string, path: string): string | undefined {
  return [".ts", ".tsx", "/index.ts"].map((ending) => join(dirname(importer), path + ending)).find(existsSync);
}

const staticImport = /^(?:import|export) (?!type )(?:[^;]*? from )?"(\.[^"]*)"/gm;

/** Returns the code of a file, and of every source file that is loaded along with it. */
export function codeLoadedWith(file: string): string {
  const files = new Set([file]);
  let all = "";
  for (const importer of files) {
    const code = readFileSync(importer, "utf8");
    all += code;
    for (const [, path = ""] of code.matchAll(staticImport)) {
      const imported = resolveSource(importer, path);
      if (imported) files.add(imported);
    }
  }
  return all;
}
