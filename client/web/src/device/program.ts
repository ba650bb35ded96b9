// The page's end of the worker in which matches on this device are played.
import type { Socket, SocketEvents } from "../connection/socket";
import type { DeviceMatches, Message, Site } from "../protocol";
import { Refused } from "../refusal";
import { ownPage } from "../shell/upgrade";
import { site } from "../site";
import { t } from "../text";
import { type Input, type Output, stopped } from "./messages";
import { deviceFailed, deviceHolds, lastName, noteHolding, unsaved } from "./state";

const nameInput = (): Input => ({ kind: "rename", name: lastName.value || t("device.guest") });

/** Each open socket and unanswered request, by its number. */
const listeners = new Map<number, (output: Output) => void>();
let lastId = 0;
let worker: Worker | undefined;

lastName.subscribe(() => worker?.postMessage(nameInput()));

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

/** Takes the presets from the program, until the server has answered. */
function standInForSite(own: Site) {
  // "known" has the page ask the server for its player, where it would otherwise make a new one.
  site.value ??= { ...own, page: ownPage() ?? "", known: true };
}

/** Starts the program, if it is not running. If that fails, whatever needs it says so. */
export function warmUp(): void {
  if (worker) return;
  worker = start();
  if (!site.peek()) ask<Site>("GET site").then(standInForSite, () => {});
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

export async function listMatches(): Promise<DeviceMatches> {
  const all = await ask<DeviceMatches>("GET matches");
  if (all.tables.length > 0) noteHolding("unfinished");
  else if (!all.partial && (all.past.length > 0 || deviceHolds() === "unfinished")) noteHolding("finished");
  return all;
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
      const message = body as Message | undefined;
      if (message?.type === "state") noteHolding("unfinished");
      if (message) return on.message(message);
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
