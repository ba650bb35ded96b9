import type { Plugin } from "vite";

/** The files of public/ that an open page asks for. */
const fromPublic = ["icon.svg", "icon-192.png", "manifest.json"];

/** Writes files.json, which lists what the service worker keeps so that the site opens with no connection. */
export function listFiles(): Plugin {
  return {
    name: "list-files",
    apply: "build",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
        this.emitFile({
          type: "asset",
          fileName: "files.json",
          source: JSON.stringify([...fromPublic, ...assets.sort()]),
        });
      },
    },
  };
}
