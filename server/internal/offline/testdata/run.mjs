// Gives the program in a folder the inputs of a history, each at its time, and prints each one's outputs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { runInThisContext } from "node:vm";
import { gunzipSync } from "node:zlib";

const file = (name) => readFileSync(join(process.argv[2], name));
const { seed, history } = JSON.parse(await text(process.stdin));
const outputs = [];
const logs = {};
let shelf = "";

globalThis.spadesHost = {
  seed: Uint8Array.of(seed),
  now: () => history[outputs.length - 1].at,
  async next() {
    if (outputs.length === history.length) {
      await new Promise(() => process.stdout.write(JSON.stringify(outputs), () => process.exit()));
    }
    outputs.push([]);
    return history[outputs.length - 1].input;
  },
  post: (output) => outputs.at(-1).push(output),
  tickAt() {},
  entries: async (code, from) => (logs[code] ?? []).slice(from),
  shelf: async () => shelf,
  async write(json) {
    const write = JSON.parse(json);
    logs[write.code] = [...(logs[write.code] ?? []), ...write.entries];
    shelf = write.shelf || shelf;
    return true;
  },
};

runInThisContext(file("wasm_exec.js").toString());
const go = new Go();
const { instance } = await WebAssembly.instantiate(gunzipSync(file("offline.wasm.gz")), go.importObject);
await go.run(instance);
