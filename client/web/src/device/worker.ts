// Runs the program of server/internal/offline, and gives it a clock, storage and the page's messages.
import "#program/wasm_exec.js";
import programUrl from "#program/offline.wasm.gz?url";
import { entries, shelf, type Write, write } from "./database";
import { type Input, stopped } from "./messages";

interface Host {
  seed: Uint8Array;
  now(): number;
  /** Resolves with the JSON of the next input. The program asks once it has finished with the last. */
  next(): Promise<string>;
  post(output: string): void;
  /** Says when the program wants a tick, in place of any time that it has named before. */
  tickAt(time: number | null): void;
  entries(code: string, from: number): Promise<string[]>;
  shelf(): Promise<string>;
  /** Resolves with false if another tab wrote first. */
  write(json: string): Promise<boolean>;
}

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

const inputs: Input[] = [];
let wake = () => {};
let timer: ReturnType<typeof setTimeout> | undefined;

function enqueue(input: Input) {
  inputs.push(input);
  wake();
}

const otherTabs = new BroadcastChannel("spades.device");
otherTabs.onmessage = () => inputs.some(({ kind }) => kind === "changed") || enqueue({ kind: "changed" });
self.onmessage = ({ data }: MessageEvent<Input>) => enqueue(data);

const spadesHost: Host = {
  seed: crypto.getRandomValues(new Uint8Array(32)),
  now: Date.now,
  async next() {
    if (inputs.length === 0) await new Promise<void>((resolve) => (wake = resolve));
    return JSON.stringify(inputs.shift());
  },
  post: (output) => postMessage(output),
  tickAt(time) {
    clearTimeout(timer);
    if (time !== null) timer = setTimeout(enqueue, time - Date.now(), { kind: "tick" });
  },
  entries,
  shelf,
  async write(json) {
    const written = await write(JSON.parse(json) as Write);
    if (written) otherTabs.postMessage(null);
    return written;
  },
};

async function run() {
  Object.assign(globalThis, { spadesHost });
  const go = new Go();
  // The server sends the file as WebAssembly with gzip for its encoding, so it compiles as it arrives.
  const { instance } = await WebAssembly.instantiateStreaming(fetch(programUrl), go.importObject);
  await go.run(instance);
}

run()
  .catch(console.error)
  .then(() => postMessage(stopped));
