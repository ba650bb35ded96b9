// The page's end of the worker in which matches on this device are played.
import { effect } from "@preact/signals";
import type { Socket, SocketEvents } from "../connection/socket";
import { me } from "../identity/me";
import type { Message } from "../protocol";
import { Refused } from "../refusal";
import { stored } from "../storage";
import { t } from "../text";
import { type Input, type Output, stopped } from "./messages";
import { deviceFailed, unsaved } from "./state";

/** The player's name as the server last gave it, for when it cannot be asked. */
const lastName = stored("deviceName", "");

const nameInput = (): Input => ({ kind: "rename", name: lastName.value || t("device.guest") });

/** Each open socket and unanswered request, by its number. */
const listeners = new Map<number, (output: Output) => void>();
let lastId = 0;
let worker: Worker | undefined;

effect(() => {
  if (me.value !== undefined) lastName.value = me.value?.player.name ?? "";
  const rename = nameInput();
  worker?.postMessage(rename);
});

/** Ends all that waited for the worker. The next input starts another, from what is stored. */
function giveUp() {
  worker?.terminate();
  worker = undefined;
  for (const [id, listener] of [...listeners]) listener({ id, refusal: { ...deviceFailed, message: "" } });
}

function start(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url));
  started.onerror = (event) => {
    event.preventDefault();
    giveUp();
  };
  started.onmessage = ({ data }: MessageEvent<string>) => {
    if (data === stopped) return giveUp();
    const output = JSON.parse(data) as Output;
    unsaved.value = output.unsaved === true;
    listeners.get(output.id)?.(output);
  };
  started.postMessage(nameInput());
  return started;
}

/** Starts the program ahead of a tap that is likely to need it. */
export function warmUp(): void {
  worker ??= start();
}

function post(input: Input) {
  warmUp();
  worker?.postMessage(input);
}

/** Calls a route of the program, such as "GET tables/CODE/record". It rejects with a Refused. */
export function ask<T>(route: string, body?: unknown): Promise<T> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    listeners.set(id, ({ body, refusal }) => {
      listeners.delete(id);
      if (refusal) reject(new Refused(refusal));
      else resolve(body as T);
    });
    post({ kind: "request", id, route, body });
  });
}

export function dial(code: string, on: SocketEvents): Socket {
  let id = 0;

  function close() {
    if (listeners.delete(id)) post({ kind: "close", id });
  }

  function reconnect() {
    close();
    id = ++lastId;
    listeners.set(id, ({ body, refusal }) => {
      if (!refusal) return on.message(body as Message);
      listeners.delete(id);
      on.message({ type: "error", ...refusal });
      on.closed(true);
    });
    on.opened();
  }

  reconnect();
  return {
    send: (body) => listeners.has(id) && post({ kind: "send", id, code, body }),
    probe() {},
    reconnect,
    close,
  };
}
