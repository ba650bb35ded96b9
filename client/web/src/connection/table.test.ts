import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Command, Message, View } from "../protocol";
import type { SocketEvents } from "./socket";
import { openTable } from "./table";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const noBytes = { N: "", E: "", S: "", W: "" };
const move = { type: "play", turn: 7, card: "AS" } as const;

/** Opens a link whose socket the test works by hand. */
function connect(code: string = crypto.randomUUID()) {
  const sent: Command[] = [];
  const probe = vi.fn();
  let socket!: SocketEvents;
  const link = openTable(code, (_, events) => {
    socket = events;
    return { send: (command) => sent.push(command), probe, reconnect() {}, close() {} };
  });
  function greet(view: Partial<View> = {}) {
    socket.opened();
    socket.message({
      type: "state",
      view: { code, you: null, proof: { commitment: "c1", entropy: noBytes }, ...view },
    });
  }
  const answer = (message: Message) => socket.message({ ...message, re: sent.at(-1)?.id });
  const ofType = (type: string) => sent.filter((command) => command.type === type);
  return { link, socket, sent, probe, greet, answer, ofType };
}

test("a move waits for hello's answer, and after a reconnect goes again with the same id", async () => {
  const { link, socket, sent, greet, answer, ofType } = connect();
  const played = link.send(move);
  expect(sent).toEqual([]);
  greet();
  socket.closed(false);
  expect(link.status.value).toBe("reconnecting");
  greet();
  expect(sent.map(({ type }) => type)).toEqual(["hello", "play", "hello", "play"]);
  expect(ofType("play")[1]).toEqual(ofType("play")[0]);

  answer({ type: "patch", view: { hand: [] } });
  await played;
  socket.closed(false);
  greet();
  expect(ofType("play")).toHaveLength(2);
});

test("a move goes again after unavailable, and the status says why it waits", async () => {
  const { link, greet, answer, ofType } = connect();
  greet();
  const played = link.send(move);
  answer({ type: "error", code: "unavailable" });
  expect(link.status.value).toBe("storeAway");
  vi.advanceTimersByTime(1_000);
  expect(ofType("play")).toHaveLength(2);
  answer({ type: "patch", view: {} });
  await played;
  expect(link.status.value).toBe("open");
});

test("a refused move rejects with its code, and is not sent again", async () => {
  const { link, socket, greet, answer, ofType } = connect();
  greet();
  const played = link.send(move);
  answer({ type: "error", code: "must_follow_suit" });
  await expect(played).rejects.toMatchObject({ code: "must_follow_suit" });
  socket.closed(false);
  greet();
  expect(ofType("play")).toHaveLength(1);
});

test("allAccepted waits for what is on its way, and forgets a refusal that came earlier", async () => {
  const { link, greet, answer } = connect();
  greet();
  link.send({ type: "configure" }).catch(() => {});
  const accepted = link.allAccepted();
  answer({ type: "error", code: "bad_message" });
  expect(await accepted).toBe(false);
  expect(await link.allAccepted()).toBe(true);
});

test("an answer that is overdue puts the socket to the test", () => {
  const { link, greet, probe } = connect();
  greet();
  link.send(move);
  vi.advanceTimersByTime(2_000);
  expect(probe).toHaveBeenCalledOnce();
});

test("a final close rejects what waits, with the server's reason", async () => {
  const { link, socket } = connect();
  const sat = link.send({ type: "sit" });
  socket.opened();
  socket.message({ type: "error", code: "forbidden", reason: "no_watchers" });
  socket.closed(true);
  await expect(sat).rejects.toMatchObject({ reason: "no_watchers" });
  expect(link.status.value).toBe("refused");
});

test("a full server is not mistaken for a store that is away", () => {
  const { link, socket } = connect();
  socket.opened();
  socket.message({ type: "error", code: "unavailable", reason: "server_full" });
  socket.closed(false);
  expect([link.status.value, link.refusal.value?.reason]).toEqual(["connecting", "server_full"]);
});

test("a patch keeps the other keys and their times, and a state keeps nothing", () => {
  const { link, socket, greet } = connect();
  greet({ takeHostIn: 5_000, watchers: 1 });
  const arrival = Date.now();
  vi.advanceTimersByTime(3_000);
  socket.message({ type: "patch", view: { watchers: 2 } });
  expect(link.view.value).toMatchObject({ takeHostIn: 5_000, watchers: 2 });
  expect([link.receivedAt("takeHostIn"), link.receivedAt("watchers")]).toEqual([arrival, arrival + 3_000]);
  greet();
  expect(link.view.value).not.toHaveProperty("watchers");
});

test("bytes for the shuffle go once seated, and a later visit holds the server to its first commitment", () => {
  const first = connect("SAME");
  first.greet();
  expect(first.ofType("entropy")).toEqual([]);
  first.socket.message({ type: "patch", view: { you: "S" } });
  first.socket.message({ type: "patch", view: { watchers: 1 } });
  expect(first.ofType("entropy").map(({ bytes }) => bytes)).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/)]);

  const later = connect("SAME");
  later.greet({ you: "S", proof: { commitment: "swapped", entropy: noBytes } });
  expect(later.link.commitment.value).toBe("c1");
  expect(later.ofType("entropy")[0]?.bytes).toBe(first.link.ownEntropy.value);
});

test("bytes that another device sent are not claimed as this browser's", () => {
  const { link, greet, ofType } = connect();
  greet({ you: "S", proof: { commitment: "c1", entropy: { ...noBytes, S: "ab".repeat(16) } } });
  expect([link.ownEntropy.value, ofType("entropy")]).toEqual([null, []]);
});

test("chat that comes again is shown once, and only the last 200 lines are kept", () => {
  const { link, socket } = connect();
  const lines = Array.from({ length: 210 }, (_, at) => ({ id: `${at}`, at, player: "p", name: "Ann", seat: null }));
  socket.message({ type: "chat", lines: lines.slice(0, 150) });
  socket.message({ type: "chat", lines: lines.slice(100) });
  expect(link.chat.value).toEqual(lines.slice(10));
});
