import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CloseRefused } from "../protocol";
import { openSocket } from "./socket";

let dialled: FakeSocket[];
let health: number;
let page: EventTarget;

class FakeSocket extends EventTarget {
  static OPEN = 1;
  readyState = 0;
  send = vi.fn();
  close = vi.fn();

  constructor() {
    super();
    dialled.push(this);
  }

  opens() {
    this.readyState = FakeSocket.OPEN;
    this.dispatchEvent(new Event("open"));
  }

  says() {
    this.dispatchEvent(new MessageEvent("message", { data: '{"type":"ok"}' }));
  }

  closes(code = 1006) {
    this.readyState = 3;
    this.dispatchEvent(Object.assign(new Event("close"), { code }));
  }
}

beforeEach(() => {
  dialled = [];
  health = 200;
  page = new EventTarget();
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(0);
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", { baseURI: "http://localhost/", hidden: false });
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("fetch", async () => ({ status: health }));
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const newest = () => dialled.at(-1) as FakeSocket;

function connect() {
  const on = { opened: vi.fn(), message: vi.fn(), closed: vi.fn() };
  return { on, socket: openSocket("CODE", on) };
}

test("waits longer after each short-lived socket, and afresh after one that lasted", async () => {
  connect();
  const waits = [];
  for (const lastsMs of [0, 0, 0, 5_000]) {
    newest().opens();
    await pass(lastsMs);
    newest().closes();
    const closedAt = Date.now();
    await vi.advanceTimersToNextTimerAsync();
    waits.push(Date.now() - closedAt);
  }
  expect(dialled).toHaveLength(5);
  expect(waits.map((ms) => Math.round(ms / 10) * 10)).toEqual([100, 140, 200, 100]);
});

test("opens no socket while the server is down, and one within seconds of its return", async () => {
  connect();
  health = 502;
  newest().closes();
  await pass(600_000);
  expect(dialled).toHaveLength(1);
  health = 200;
  await pass(3_000);
  expect(dialled).toHaveLength(2);
});

test("cuts its wait short when the network is back, but leaves a handshake alone", async () => {
  connect();
  page.dispatchEvent(new Event("online"));
  await pass(0);
  expect(dialled).toHaveLength(1);
  newest().closes();
  page.dispatchEvent(new Event("online"));
  await pass(0);
  expect(dialled).toHaveLength(2);
  await pass(5_000);
  expect(dialled).toHaveLength(2);
});

test("gives up a handshake that hangs", async () => {
  connect();
  await pass(10_100);
  expect(dialled[0]?.close).toHaveBeenCalled();
  expect(dialled).toHaveLength(2);
});

test("replaces a socket that does not answer a ping, and hears no more of it", async () => {
  const { on } = connect();
  const silent = newest();
  silent.opens();
  await pass(20_000);
  expect(silent.send).toHaveBeenCalledWith('{"type":"ping","id":"ping"}');
  await pass(5_000);
  silent.says();
  silent.closes();
  expect(dialled).toHaveLength(2);
  expect(on.message).not.toHaveBeenCalled();
  expect(on.closed.mock.calls).toEqual([[false]]);
});

test("stays closed after a refusal, until it is asked to reconnect", async () => {
  const { on, socket } = connect();
  newest().opens();
  newest().closes(CloseRefused);
  page.dispatchEvent(new Event("online"));
  await pass(60_000);
  expect(on.closed.mock.calls).toEqual([[true]]);
  expect(dialled).toHaveLength(1);
  socket.reconnect();
  await pass(0);
  expect(dialled).toHaveLength(2);
});

test("opens nothing once closed, even if it was asking whether the server is there", async () => {
  const { socket } = connect();
  socket.reconnect();
  socket.close();
  await pass(60_000);
  expect(dialled).toHaveLength(1);
});
